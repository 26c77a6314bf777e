//! The page.

/// This allocator is smaller and quicker than the standard one.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(all(target_arch = "wasm32", debug_assertions))]
    game2048::ui::start();
    #[cfg(all(target_arch = "wasm32", not(debug_assertions)))]
    game2048::ui::start_with(|| Box::pin(async { split::features_module().await.ok() }));
}

/// The site builder moves whatever only this reaches into a second module.
#[cfg(all(target_arch = "wasm32", not(debug_assertions)))]
mod split {
    use game2048::ui::FeaturesModule;
    use wasm_split_helpers::{SplitLoaderError, wasm_split};

    #[wasm_split(features, fallible)]
    pub fn features_module() -> Result<FeaturesModule, SplitLoaderError> {
        Ok(game2048::ui::features_module())
    }
}
