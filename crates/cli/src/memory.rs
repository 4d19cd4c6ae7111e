//! How much memory a command may use, so that it stops with a message before the system kills it.

use std::sync::LazyLock;

use sysinfo::{MemoryRefreshKind, RefreshKind, System};
use turnwise_checker::Limits;

/// The bytes that were free when first asked for: on the machine, or in a container if it has fewer.
pub fn free_memory() -> usize {
    static FREE: LazyLock<u64> = LazyLock::new(|| {
        let system = System::new_with_specifics(
            RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram()),
        );
        let in_container =
            system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
        system.available_memory().min(in_container.unwrap_or(u64::MAX))
    });
    usize::try_from(*FREE).unwrap_or(usize::MAX)
}

/// What a proof may take beside a table that may grow to this size. Its lists grow in leaps, so a quarter is kept back.
pub fn memory_for_a_proof(table: usize) -> usize {
    // A small proof leaves the table nearly empty, so it must not fail only because the table's limit is generous.
    let least = free_memory() / 20;
    least.max(free_memory().saturating_sub(table) / 4 * 3)
}

pub fn checker_limits() -> Limits {
    let mut limits = Limits::COMMAND_LINE;
    limits.memory = memory_for_a_proof(0);
    limits
}
