//! The trained weights that a solver has been given.

use std::{borrow::Cow, sync::Arc};

use game2048_rules::engine::Size;

use super::{
    Network, NetworkError, Piece,
    endgame::EndgameNetwork,
    network::split_parts,
    points::PointsNetwork,
    small::{Shape, SmallNetwork},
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
            square: Shape::Square.bundled_file().into(),
            oblong: Shape::Wide.bundled_file().into(),
        }
    }

    pub fn small_network(&self, size: Size) -> Option<SmallNetwork> {
        let shape = Shape::of(size)?;
        let file = if shape == Shape::Square {
            &self.square
        } else {
            &self.oblong
        };
        SmallNetwork::unpack(shape, file).ok()
    }

    /// # Panics
    ///
    /// If the 4x4 network is shared with another solver.
    pub fn add(&mut self, piece: Piece, file: Vec<u8>) -> Result<(), NetworkError> {
        match piece {
            Piece::Early => self.classic_mut().early = Some(PointsNetwork::unpack(&file)?),
            Piece::Points => self.classic_mut().points = Some(PointsNetwork::unpack(&file)?),
            Piece::Endgame => {
                self.classic_mut().endgame = Some(EndgameNetwork::unpack(&split_parts(&file)?)?)
            }
            Piece::ThreeByThree => self.square = checked(Shape::Square, file)?,
            Piece::ThreeByFour => self.oblong = checked(Shape::Wide, file)?,
        }
        Ok(())
    }

    fn classic_mut(&mut self) -> &mut Network {
        let network = self.classic.get_or_insert_with(|| Network::EMPTY.into());
        Arc::get_mut(network).expect("a solver that takes pieces has a network of its own")
    }
}

fn checked(shape: Shape, file: Vec<u8>) -> Result<Cow<'static, [u8]>, NetworkError> {
    SmallNetwork::unpack(shape, &file).map(|_| file.into())
}
