use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

use super::progress;

pub fn pool(threads: usize) -> ThreadPool {
    let pool = ThreadPoolBuilder::new().num_threads(threads).build();
    pool.expect("threads can be started")
}

/// Runs `work` for each index below `count`, and returns the results in order. No two threads
/// share their `tools`.
pub fn map<Tools, T: Send>(
    count: u64,
    threads: usize,
    tools: impl Fn() -> Tools + Sync,
    work: impl Fn(&mut Tools, u64) -> T + Sync,
) -> Vec<T> {
    let bar = progress::bar(count);
    let results = pool(threads).install(|| {
        let results = (0..count).into_par_iter().map_init(&tools, &work);
        results.inspect(|_| bar.inc(1)).collect()
    });
    bar.finish_and_clear();
    results
}

#[test]
fn results_come_in_order_on_any_number_of_threads() {
    for threads in [1, 3] {
        assert!(
            map(500, threads, || (), |(), index| index)
                .into_iter()
                .eq(0..500)
        );
    }
}
