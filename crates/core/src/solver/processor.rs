//! Uses the processor's bit-counting instructions where it has them, in a binary that runs anywhere.

/// Runs `work`, which must be marked `#[inline(always)]` so that it is compiled both ways.
#[inline(always)]
pub fn with_cpu_features<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if x86::is_modern() {
        #[allow(unsafe_code)]
        // SAFETY: the processor has just been found to have these instructions.
        return unsafe { x86::with_bit_instructions(work) };
    }
    portable(work)
}

#[cfg_attr(target_arch = "x86_64", inline(never), cold)]
fn portable<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    #[inline(always)]
    pub fn is_modern() -> bool {
        is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
    }

    #[target_feature(enable = "popcnt,bmi1,bmi2")]
    pub fn with_bit_instructions<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
}
