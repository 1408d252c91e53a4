//! The server's half of the editor: it rewrites the file, checks it, and says what can be seen.

use defilade_protocol::{self as wire, EditedFile, EditorKit, Error, ErrorCode, FileEdit};
use defilade_rules::scenario_file::{self, Faults, GAMES, Game};

use crate::catalogue::{self, Reader};

pub(crate) fn kits() -> Vec<EditorKit> {
    let kit = |game: &Game| EditorKit {
        ruleset: game.ruleset.into(),
        schema: (game.schema)(),
        catalogue: (game.catalogue)(),
        blank: game.blank.into(),
    };
    GAMES.iter().map(kit).collect()
}

pub(crate) async fn edit(request: FileEdit) -> Result<EditedFile, Error> {
    catalogue::in_turn(|| carry_out(request)).await.map_err(|_| catalogue::failed_on_a_file())?
}

fn carry_out(FileEdit { mut source, document, from, to, .. }: FileEdit) -> Result<EditedFile, Error> {
    if let Some(document) = document {
        let refusal = |why| Error::new(ErrorCode::FaultyScenario, format!("That file cannot be changed: {why}."));
        source = scenario_file::rewritten(&source, &document).map_err(refusal)?;
    }
    let (read, document) = (scenario_file::read(&source), scenario_file::document(&source));
    let mut edited = EditedFile { source, document, faults: Vec::new(), scenario: None, sight: None, line: None };
    match read {
        Ok(scenario) => {
            edited.scenario =
                Some(wire::Scenario { source: String::new(), ..catalogue::publish(&*scenario, Reader::OfAll) });
            edited.sight = from.as_deref().map(|from| scenario.sight(from)).transpose()?;
            edited.line = from.zip(to).map(|(from, to)| scenario.line(&from, &to)).transpose()?;
        }
        Err(Faults(faults)) => {
            let paths = scenario_file::paths(&edited.source, &faults);
            let to_wire = |(fault, path): (scenario_file::Fault, _)| wire::Fault {
                line: fault.line as u32,
                message: fault.message,
                path,
            };
            edited.faults = faults.into_iter().zip(paths).map(to_wire).collect();
        }
    }
    Ok(edited)
}
