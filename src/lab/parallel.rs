use std::{
    io::{IsTerminal, stderr},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
};

/// Runs `work` for each index below `count`, and returns the results in order. Each thread has
/// its own `tools`.
pub fn map<Tools, T: Send>(
    count: u64,
    threads: usize,
    tools: impl Fn() -> Tools + Sync,
    work: impl Fn(&mut Tools, u64) -> T + Sync,
) -> Vec<T> {
    let next = AtomicU64::new(0);
    let worker = || {
        let mut tools = tools();
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
            .take_while(|&index| index < count);
        let shown = indices.inspect(|index| progress(format_args!("{}/{count}", index + 1)));
        shown
            .map(|index| (index, work(&mut tools, index)))
            .collect::<Vec<_>>()
    };
    let mut results: Vec<_> = thread::scope(|scope| {
        let handles: Vec<_> = (0..threads).map(|_| scope.spawn(worker)).collect();
        handles
            .into_iter()
            .flat_map(|handle| handle.join().expect("a thread failed"))
            .collect()
    });
    progress(format_args!(""));
    results.sort_by_key(|result| result.0);
    results.into_iter().map(|result| result.1).collect()
}

fn progress(text: std::fmt::Arguments<'_>) {
    if stderr().is_terminal() {
        eprint!("\r\x1b[K{text}");
    }
}
