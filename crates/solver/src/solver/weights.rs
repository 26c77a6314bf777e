//! The trained weights that a solver has been given.

use std::{borrow::Cow, sync::Arc};

use game2048_rules::engine::Size;

use super::{
    Network, NetworkError, Piece,
    endgame::EndgameNetwork,
    oblong::{self, OblongNetwork},
    points::PointsNetwork,
    square::{self, SquareNetwork},
};

#[derive(Default)]
pub(super) struct TrainedWeights {
    pub classic: Option<Arc<Network>>,
    /// The files for 3x3 and for 3x4. Each is unpacked only while its board is in use.
    square: Cow<'static, [u8]>,
    oblong: Cow<'static, [u8]>,
}

impl TrainedWeights {
    pub fn with_small_networks(classic: Option<Arc<Network>>) -> Self {
        Self {
            classic,
            square: square::BUNDLED.into(),
            oblong: oblong::BUNDLED.into(),
        }
    }

    pub fn square_network(&self) -> Option<SquareNetwork> {
        SquareNetwork::unpack(&self.square).ok()
    }

    pub fn oblong_network(&self, size: Size) -> Option<OblongNetwork> {
        OblongNetwork::unpack(size, &self.oblong).ok()
    }

    /// # Panics
    ///
    /// If the 4x4 network is shared with another solver.
    pub fn add(&mut self, piece: Piece, file: Vec<u8>) -> Result<(), NetworkError> {
        match piece {
            Piece::Early => self.classic_mut().early = Some(PointsNetwork::unpack(&file)?),
            Piece::Points => self.classic_mut().points = Some(PointsNetwork::unpack(&file)?),
            Piece::Endgame => self.classic_mut().endgame = Some(EndgameNetwork::unpack(&file)?),
            Piece::ThreeByThree => {
                self.square = SquareNetwork::unpack(&file).and(Ok(file.into()))?
            }
            Piece::ThreeByFour => {
                self.oblong = PointsNetwork::unpack(&file).and(Ok(file.into()))?
            }
        }
        Ok(())
    }

    fn classic_mut(&mut self) -> &mut Network {
        let network = self.classic.get_or_insert_with(|| Network::EMPTY.into());
        Arc::get_mut(network).expect("a solver that takes pieces has a network of its own")
    }
}
