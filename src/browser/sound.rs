//! Short notes from one pentatonic scale, so that any run of moves is in tune.

use std::{
    cell::{Cell, OnceCell},
    rc::Rc,
};

use gloo::{
    timers::{callback::Timeout, future::TimeoutFuture},
    utils::window,
};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AudioContext, AudioContextState};

use super::{call, call_async, now};
use crate::reducer::Cue;

/// G major pentatonic, in hertz.
const SCALE: [f32; 5] = [196.0, 220.0, 246.94, 293.66, 329.63];
/// Moves closer than this share one sound.
const SHORTEST_GAP_MS: u64 = 40;
/// Opening the audio device takes a frame or two, which the first slide should not wait for.
const FIRST_SOUND_DELAY_MS: u32 = 50;
const TOO_LATE_MS: u64 = 400;
/// An open audio device costs power even in silence.
const IDLE_MS: u32 = 4_000;

/// Degrees of the scale, with times in seconds.
struct Phrase<'a> {
    degrees: &'a [u8],
    volume: f32,
    spacing: f64,
    length: f64,
}

#[derive(Default)]
pub(crate) struct Sound {
    context: OnceCell<Option<AudioContext>>,
    last_played: Cell<u64>,
    sleep: Cell<Option<Timeout>>,
}

impl Sound {
    /// Safari starts audio only from inside a gesture.
    pub fn wake(&self) -> Option<&AudioContext> {
        let context = self
            .context
            .get_or_init(|| AudioContext::new().ok())
            .as_ref()?;
        if context.state() != AudioContextState::Running {
            let _ = context.resume();
        }
        let idle = context.clone();
        self.sleep
            .set(Some(Timeout::new(IDLE_MS, move || _ = idle.suspend())));
        Some(context)
    }

    pub fn play(self: &Rc<Self>, cue: Cue) {
        let (sound, asked_at) = (self.clone(), now());
        spawn_local(async move {
            if sound.context.get().is_none() {
                TimeoutFuture::new(FIRST_SOUND_DELAY_MS).await;
            }
            let Some(context) = sound.wake() else { return };
            if context.state() != AudioContextState::Running {
                let _ = call_async(context, "resume", &JsValue::UNDEFINED).await;
            }
            // On iOS a swipe does not start audio, and all the notes would come with the first tap.
            if context.state() == AudioContextState::Running
                && now().abs_diff(asked_at) < TOO_LATE_MS
            {
                sound.play_now(context, cue);
            }
        });
    }

    fn play_now(&self, context: &AudioContext, cue: Cue) {
        if matches!(cue, Cue::Slide | Cue::Merge(_))
            && now().abs_diff(self.last_played.get()) < SHORTEST_GAP_MS
        {
            return;
        }
        self.last_played.set(now());
        let Phrase {
            degrees,
            volume,
            spacing,
            length,
        } = match cue {
            Cue::Slide => Phrase {
                degrees: &[0],
                volume: 0.05,
                spacing: 0.0,
                length: 0.07,
            },
            // Bigger tiles ring higher.
            Cue::Merge(exponent) => Phrase {
                degrees: &[exponent.min(13) + 2],
                volume: 0.11,
                spacing: 0.0,
                length: 0.22,
            },
            Cue::Win => Phrase {
                degrees: &[5, 7, 8, 10, 12],
                volume: 0.13,
                spacing: 0.09,
                length: 0.6,
            },
            Cue::End => Phrase {
                degrees: &[8, 7, 4, 2],
                volume: 0.11,
                spacing: 0.14,
                length: 0.5,
            },
        };
        for (index, &degree) in degrees.iter().enumerate() {
            let pitch = SCALE[usize::from(degree % 5)] * f32::from(1_u8 << (degree / 5));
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

pub(crate) fn vibrate(cue: Cue) {
    let milliseconds = match cue {
        Cue::Slide => 6,
        Cue::Merge(_) => 14,
        Cue::Win | Cue::End => 80,
    };
    let _ = call(&window().navigator(), "vibrate", &milliseconds.into());
}
