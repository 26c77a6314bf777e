//! The lab's commands, run as its manual runs them.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Output},
};

fn lab(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_lab"))
        .args(arguments)
        .output()
        .unwrap()
}

fn scratch(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
}

#[test]
fn a_file_that_is_no_checkpoint_is_refused_by_name_and_the_network_is_left_alone() {
    let (checkpoint, network) = (scratch("junk.checkpoint"), scratch("network.bin"));
    fs::write(&checkpoint, "not a checkpoint at all").unwrap();
    fs::write(&network, "as it was").unwrap();
    for command in ["export", "export-endgame"] {
        let output = lab(&[
            command,
            "--checkpoint",
            checkpoint.to_str().unwrap(),
            "--output",
            network.to_str().unwrap(),
        ]);
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("junk.checkpoint"),
            "{output:?}"
        );
        assert!(!output.status.success());
        assert_eq!(fs::read(&network).unwrap(), b"as it was");
    }
}

#[test]
fn endgame_training_resumes_from_its_checkpoint_and_exports_a_network_that_plays() {
    let paths = [
        scratch("endgame.checkpoint"),
        scratch("endgame-network.bin"),
    ];
    let [checkpoint, network] = paths.each_ref().map(|path| path.to_str().unwrap());
    fs::write(network, include_bytes!("../../../assets/network.bin")).unwrap();
    fs::remove_file(checkpoint).ok();
    let said = |arguments: &[&str]| {
        let output = lab(arguments);
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let train = [
        "train-endgame",
        "--checkpoint",
        checkpoint,
        "--network",
        network,
        "--round-moves",
        "1000",
        "--rounds",
    ];
    assert!(said(&[&train[..], &["1"]].concat()).starts_with("round 1/1"));
    assert!(said(&[&train[..], &["4"]].concat()).starts_with("round 2/4"));
    let export = [
        "export-endgame",
        "--checkpoint",
        checkpoint,
        "--output",
        network,
    ];
    assert!(said(&export).starts_with("4 rounds"));
    said(&[
        "play",
        "--network",
        network,
        "--games",
        "1",
        "--max-moves",
        "5",
        "--start",
        "edcb 1002 0000 0001",
    ]);
    fs::remove_file(checkpoint).unwrap();
}

#[test]
fn a_checkpoint_for_4x4_is_refused_for_3x4() {
    let checkpoint = scratch("4x4.checkpoint");
    fs::write(&checkpoint, b"2048lab2\x01\0\0\0").unwrap();
    let output = lab(&["train-3x4", "--checkpoint", checkpoint.to_str().unwrap()]);
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("not a training checkpoint for 3x4"),
        "{output:?}"
    );
}

#[test]
fn seeded_games_give_the_same_figures_on_any_number_of_threads() {
    let mean_score = |threads| {
        let output = lab(&[
            "play",
            "--size",
            "2x3",
            "--games",
            "40",
            "--json",
            "--threads",
            threads,
        ]);
        let figures: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        figures["score"]["mean"].as_f64().unwrap()
    };
    let alone = mean_score("1");
    // Perfect play averages 480 there.
    assert!((380.0..580.0).contains(&alone), "{alone}");
    assert_eq!(mean_score("2"), alone);
}
