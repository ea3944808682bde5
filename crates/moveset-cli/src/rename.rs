//! `moveset rename`

use std::path::{Path, PathBuf};

use clap::{
    Args, ValueHint,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};
use moveset_compiler::quoted;
use moveset_refactor::{Disk, Folder, Kind, Project, consequences, real_path, symbols_named};

use crate::{output, roots::Roots};

#[derive(Args)]
#[command(after_help = "\
Examples:
  moveset rename event contact landed               In every machine under this folder
  moveset rename state air/fall drop machines       A state may be given by its path
  moveset rename param strike.stun daze --dry-run   Show the lines, and write nothing

It writes all the files or none, and never touches the game's code.")]
pub struct Options {
    /// What the name is of
    #[arg(value_parser = kinds())]
    kind: Kind,
    /// Its name now. OWNER.NAME picks a state's own datum, an event's field, an action's parameter
    /// or a template's param
    old: String,
    /// Its new name
    new: String,
    /// The folder of the machines and scenarios; or one machine, for it and those that share the
    /// name by imports
    #[arg(default_value = ".", value_hint = ValueHint::AnyPath)]
    folder: PathBuf,
    /// Show each line that would change, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Rename even if a scenario would then fail
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    roots: Roots,
}

fn kinds() -> impl TypedValueParser<Value = Kind> {
    let value = |kind: Kind| match kind {
        Kind::Datum => PossibleValue::new(kind.word())
            .aliases(["data", "global", "var", "input", "timer", "define"]),
        _ => PossibleValue::new(kind.word()),
    };
    PossibleValuesParser::new(Kind::ALL.map(value))
        .map(|word| Kind::ALL.into_iter().find(|kind| kind.word() == word).unwrap_or(Kind::Datum))
}

pub fn rename(options: &Options) -> Result<(), String> {
    output::outlive_pipe();
    let Options { kind, old, new, .. } = options;
    let unreadable =
        |why| format!("cannot read {}: {why}", quoted(&options.folder.to_string_lossy()));
    let target = real_path(&options.folder).map_err(unreadable)?;
    let file = Some(&*target).filter(|path| !path.is_dir());
    let top = file.and_then(Path::parent).unwrap_or(&target);
    let folder = Folder::new(top, &options.roots.roots, file).map_err(unreadable)?;
    let _turn = folder.take_turn();
    let mut disk = Disk::new(folder);
    let mut project = Project::saved(&disk);

    let mut machines: Vec<_> = match file {
        Some(file) => project.machines_of(file),
        None => disk.listed("desm").map(Path::to_path_buf).collect(),
    };
    let symbols = symbols_named(&project, &machines, *kind, old).map_err(|why| why.message)?;
    if file.is_some() {
        machines = symbols.iter().fold(machines, |machines, it| project.sharing(&machines, it));
    }
    moveset_refactor::rename(&mut project, &machines, &symbols, new).map_err(|why| why.message)?;

    let (breaks, notes): (Vec<_>, Vec<_>) =
        consequences(&project).into_iter().partition(|it| it.is_break && !options.force);
    for note in notes {
        output::warning(format_args!("{}: {}", note.file, note.message));
    }
    if !breaks.is_empty() {
        breaks.iter().for_each(|it| output::problem(format_args!("{}: {}", it.file, it.message)));
        return Err("nothing was written; --force renames all the same".into());
    }
    let (report, changes) = (report(&project, options.dry_run), project.changes);
    if !options.dry_run {
        disk.save(&changes).map_err(|why| why.message)?;
    }
    report.iter().for_each(output::print);
    let verb = if options.dry_run { "would rename" } else { "renamed" };
    let done = format!("{verb} the {} {} to {}", symbols[0].kind, quoted(old), quoted(new));
    output::print(output::styled(output::GOOD, done));
    Ok(())
}

/// A line for each file that changes, and if `shows_lines`, its old and new lines below.
fn report(project: &Project<'_>, shows_lines: bool) -> Vec<String> {
    let mut report = Vec::new();
    for (path, now) in &project.changes {
        let name = output::styled(Default::default(), project.disk.folder.name(path));
        let old = project.disk.version(path).unwrap_or_default();
        let lines = (1..).zip(old.text.lines().zip(now.text.lines()));
        let changed: Vec<_> = lines.filter(|(_, (old, new))| old != new).collect();
        match changed.len() {
            0 => {}
            1 => report.push(format!("{name}: 1 line")),
            count => report.push(format!("{name}: {count} lines")),
        }
        for (number, (old, new)) in changed.into_iter().filter(|_| shows_lines) {
            report
                .push(output::styled(output::NOTABLE, format_args!("{number:5} - {}", old.trim())));
            report.push(output::styled(output::GOOD, format_args!("{number:5} + {}", new.trim())));
        }
        if old.layout != now.layout {
            report.push(format!("{name}.layout"));
        }
    }
    report
}
