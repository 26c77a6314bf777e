//! Short notes from one pentatonic scale, so that any run of moves is in tune.

use gloo::utils::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use super::call;
use crate::state::Cue;

/// C major pentatonic, in hertz.
const SCALE: [f32; 5] = [261.63, 293.66, 329.63, 392.0, 440.0];
/// Moves closer than this, in seconds, share one sound.
const SHORTEST_GAP: f64 = 0.04;

#[derive(Default)]
pub(super) struct Sound {
    context: Option<AudioContext>,
    last_played: f64,
}

impl Sound {
    /// Safari starts audio only from inside a gesture.
    pub fn wake(&mut self) -> Option<&AudioContext> {
        if self.context.is_none() {
            self.context = AudioContext::new().ok();
        }
        let context = self.context.as_ref()?;
        if context.state() != AudioContextState::Running {
            let _ = context.resume();
        }
        Some(context)
    }

    pub fn is_awake(&self) -> bool {
        self.context.is_some()
    }

    pub fn play(&mut self, cue: Cue) {
        let now = js_sys::Date::now() / 1000.0;
        if matches!(cue, Cue::Slide | Cue::Merge(_))
            && (now - self.last_played).abs() < SHORTEST_GAP
        {
            return;
        }
        self.last_played = now;
        let Some(context) = self.wake() else { return };
        let (degrees, volume, spacing, length): (&[u8], _, _, _) = match cue {
            Cue::Slide => (&[0], 0.05, 0.0, 0.07),
            // Bigger tiles ring higher.
            Cue::Merge(exponent) => (&[exponent.min(13) + 2], 0.11, 0.0, 0.22),
            Cue::Win => (&[5, 7, 8, 10, 12], 0.13, 0.09, 0.6),
            Cue::End => (&[8, 7, 4, 2], 0.11, 0.14, 0.5),
        };
        for (index, &degree) in degrees.iter().enumerate() {
            let pitch = SCALE[usize::from(degree % 5)] * f32::from(1_u8 << (degree / 5)) * 0.75;
            let _ = note(
                context,
                pitch,
                volume,
                context.current_time() + spacing * index as f64,
                length,
            );
        }
    }
}

fn note(
    context: &AudioContext,
    pitch: f32,
    volume: f32,
    at: f64,
    length: f64,
) -> Result<(), JsValue> {
    let (tone, envelope) = (context.create_oscillator()?, context.create_gain()?);
    tone.frequency().set_value(pitch);
    let gain = envelope.gain();
    gain.set_value_at_time(0.0, at)?;
    gain.linear_ramp_to_value_at_time(volume, at + 0.006)?;
    gain.exponential_ramp_to_value_at_time(0.0005, at + length)?;
    tone.connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    tone.start_with_when(at)?;
    tone.stop_with_when(at + length)
}

pub(super) fn vibrate(cue: Cue) {
    let milliseconds = match cue {
        Cue::Slide => 6,
        Cue::Merge(_) => 14,
        Cue::Win | Cue::End => 80,
    };
    let _ = call(&window().navigator(), "vibrate", &milliseconds.into());
}
