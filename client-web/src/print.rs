//! Draws a map for a mail or a file by running the browser's own art in QuickJS, so that a game is drawn once.
//! The engine runs only these modules, and has no files or network. A scenario reaches it as JSON, and never as code.

use rquickjs::loader::{ImportAttributes, Loader, Resolver};
use rquickjs::{CatchResultExt, Context, Ctx, Function, Module, Runtime};

const ENTRY: &str = "map/print.js";
const STYLES: [&str; 2] = ["map/map.css", "bloody-ground/art.css"];
/// Several times what the largest map takes.
const MOST_MEMORY: usize = 256 << 20;

#[derive(Debug, thiserror::Error)]
#[error("the map could not be drawn: {0}")]
pub struct PrintError(String);

/// Draws an SVG document from JSON of `{scenario, board, role}`. With no board, it shows where both sides start.
pub fn print_map(subject: &str) -> Result<String, PrintError> {
    let style = String::from_iter(STYLES.into_iter().filter_map(text_of));
    let failed = |why: rquickjs::Error| PrintError(why.to_string());
    let runtime = Runtime::new().map_err(failed)?;
    runtime.set_memory_limit(MOST_MEMORY);
    runtime.set_loader(Modules, Modules);
    Context::full(&runtime).map_err(failed)?.with(|context| {
        let print = || {
            let module: rquickjs::Object<'_> = Module::import(&context, ENTRY)?.finish()?;
            module.get::<_, Function<'_>>("printMap")?.call((context.json_parse(subject)?, style))
        };
        print().catch(&context).map_err(|why| PrintError(why.to_string()))
    })
}

fn text_of(path: &str) -> Option<String> {
    String::from_utf8(crate::file(path)?.into()).ok()
}

/// The client's modules. `markup.js` stands in for `dom.js`, and builds text where that builds elements.
struct Modules;

impl Resolver for Modules {
    fn resolve<'js>(
        &mut self,
        _: &Ctx<'js>,
        base: &str,
        name: &str,
        _: Option<ImportAttributes<'js>>,
    ) -> rquickjs::Result<String> {
        let address = url::Url::parse("file:///").and_then(|root| root.join(base)?.join(name));
        let address = address.map_err(|_| rquickjs::Error::new_resolving(base, name))?;
        Ok(if address.path() == "/dom.js" { "map/markup.js" } else { &address.path()[1..] }.into())
    }
}

impl Loader for Modules {
    fn load<'js>(
        &mut self,
        context: &Ctx<'js>,
        name: &str,
        _: Option<ImportAttributes<'js>>,
    ) -> rquickjs::Result<Module<'js>> {
        Module::declare(context.clone(), name, text_of(name).ok_or_else(|| rquickjs::Error::new_loading(name))?)
    }
}
