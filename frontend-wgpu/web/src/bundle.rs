//! `footlight-bundle MODULE.wasm FOLDER` makes the folder a site that runs the module.

use std::error::Error;
use std::path::PathBuf;

const PAGE: [(&str, &str); 2] =
    [("index.html", include_str!("../page/index.html")), ("footlight.js", include_str!("../page/footlight.js"))];

fn main() -> Result<(), Box<dyn Error>> {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let (module, folder) = paths.next().zip(paths.next()).ok_or("name a module, and the folder to write")?;
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("game").web(true)?.omit_default_module_path(false);
    bindgen.remove_name_section(true).generate(&folder)?;
    Ok(PAGE.into_iter().try_for_each(|(name, text)| std::fs::write(folder.join(name), text))?)
}
