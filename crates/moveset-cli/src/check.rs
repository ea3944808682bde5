//! `moveset check`

use std::{
    collections::{HashMap, HashSet, hash_map::Entry},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Args, ValueHint};
use moveset::{Diagnostic, Manifest, Severity};
use moveset_check::{Checker, codes, is_code, is_library, manifest_for, read_manifest};
use moveset_compiler::{Diagnostics, Tag, quoted};
use moveset_desm::{FileSystem, normalize, true_case};
use moveset_runtime::tables::ROOT;
use serde_json::json;

use crate::{files, output, roots::Roots, session::Format};

/// The manual's page for each code, which the command carries for `--explain`.
const FINDINGS: &str = include_str!("../findings.md");

/// How many findings are shown to people. JSON has them all.
const SHOWN: usize = 500;

#[derive(Args)]
#[command(after_help = "\
Examples:
  moveset check                              Check every machine under this folder
  moveset check machines --deny warnings     Fail on any finding, as in CI
  moveset check hero.desm --can-reach idle   Find states from which there is no way to `idle`
  moveset check --explain dead-end           Say what a finding means

To silence a finding, put <!-- moveset-allow: CODE --> above its element.")]
pub struct Options {
    /// Machines, or folders to search; hidden folders and `target` are skipped
    #[arg(value_name = "PATH", default_value = ".", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// How to print the findings
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Fail on a warning too
    #[arg(long, value_name = "WHAT", value_parser = ["warnings"])]
    deny: Option<String>,
    /// What the game provides [default: the nearest moveset.manifest.json in or above a machine's
    /// folder]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    manifest: Option<PathBuf>,
    /// Report all that Drag[en]gine itself would ignore or reject
    #[arg(long)]
    dragengine: bool,
    /// Report the guards that keep a state off a crowd's fast scan
    #[arg(long)]
    crowd: bool,
    /// Report the states from which this one can no longer be reached
    #[arg(long, value_name = "STATE")]
    can_reach: Option<String>,
    /// Print the manual's page for a finding, and check nothing
    #[arg(long, value_name = "CODE", value_parser = clap::builder::PossibleValuesParser::new(codes()), hide_possible_values = true)]
    explain: Option<String>,
    #[command(flatten)]
    roots: Roots,
}

pub fn check(options: &Options) -> Result<ExitCode, Vec<Diagnostic>> {
    if let Some(code) = &options.explain {
        let page = FINDINGS.split("\n## ").find(|page| page.lines().next() == Some(code));
        output::print(page.unwrap_or_default().trim_end());
        return Ok(ExitCode::SUCCESS);
    }
    output::outlive_pipe();
    let found = files::find(&options.paths, "desm").map_err(|why| vec![why])?;
    // A file that is named is checked whatever its ending.
    let machines =
        found.iter().filter(|file| files::has_ending(file, "desm") || options.paths.contains(file));
    let mut run = Run::default();
    for file in machines {
        run.check(file, options).map_err(|why| vec![why])?;
    }
    if let (Some(why), 0) = (run.missing_goal.take(), run.with_goal) {
        return Err(vec![why]);
    }
    let findings = std::mem::take(&mut run.checker).finish();
    let errors = findings.iter().filter(|finding| finding.severity() == Severity::Error).count();
    match options.format {
        Format::Json => findings.iter().for_each(print_json),
        Format::Text => run.print(&findings, errors, options),
    }
    let passes = errors == 0 && (options.deny.is_none() || findings.is_empty());
    Ok(if passes { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

#[derive(Default)]
struct Run {
    checker: Checker,
    manifests: HashMap<PathBuf, Manifest>,
    machines: usize,
    libraries: Vec<PathBuf>,
    /// The files that the checked ones import.
    imported: HashSet<PathBuf>,
    /// How many machines have the state that `--can-reach` names, and what is wrong in one that
    /// lacks it.
    with_goal: usize,
    missing_goal: Option<Diagnostic>,
}

impl Run {
    fn check(&mut self, file: &Path, options: &Options) -> Result<(), Diagnostic> {
        let manifest = match options
            .manifest
            .clone()
            .or_else(|| manifest_for(file))
            .map(|path| self.manifests.entry(path))
        {
            Some(Entry::Occupied(known)) => Some(&*known.into_mut()),
            Some(Entry::Vacant(new)) => {
                Some(&*read_manifest(new.key()).map(|manifest| new.insert(manifest))?)
            }
            None => None,
        };
        let mut loading = Diagnostics::default();
        let outline =
            moveset_desm::outline(&mut FileSystem, &options.roots.roots, file, &mut loading);
        let machine = outline.as_ref().filter(|outline| !is_library(outline));
        if outline.is_some() && machine.is_none() {
            self.libraries.push(true_case(&normalize(file)))
        } else {
            self.machines += 1
        }
        let imports = outline
            .iter()
            .flat_map(|outline| outline.document.all(Tag::Import))
            .flat_map(|import| &import.children);
        self.imported.extend(imports.map(|document| document.span.position().0.into()));
        if let Some((machine, goal)) = machine.zip(options.can_reach.as_ref()) {
            let (message, help) = machine.catalog.explain_missing_state(goal);
            self.with_goal += usize::from(machine.catalog.find_state(ROOT, goal).is_some());
            self.missing_goal = Some(
                Diagnostic::error("unknown-state", None, format!("--can-reach: {message}"))
                    .with_help(help),
            );
        }
        let goal = options.can_reach.as_deref();
        let wanted = moveset_check::Options {
            manifest,
            is_for_dragengine: options.dragengine,
            is_for_crowd: options.crowd,
            goal,
        };
        self.checker.add(outline.as_ref(), loading, wanted);
        Ok(())
    }

    fn print(&self, findings: &[Diagnostic], errors: usize, options: &Options) {
        findings
            .iter()
            .take(SHOWN)
            .for_each(|finding| output::print(finding.to_colored_string() + "\n"));
        if findings.len() > SHOWN {
            output::print(format_args!(
                "{} more are not shown; --format json has them all",
                findings.len() - SHOWN
            ));
        }
        if let Some(code) = findings.iter().map(Diagnostic::code).find(|code| is_code(code)) {
            output::print(format_args!(
                "`moveset check --explain {code}` says more. To silence it, put <!-- moveset-allow: {code} --> above."
            ));
        }
        if let Some(goal) = options.can_reach.as_ref().filter(|_| errors == 0 && self.with_goal > 0)
        {
            let text = format!(
                "{} can be reached from every state, in {}",
                quoted(goal),
                counted(self.with_goal, "machine", "machines")
            );
            output::print(output::styled(output::GOOD, text));
        }
        for library in self.libraries.iter().filter(|library| !self.imported.contains(*library)) {
            let note =
                "has no <initialState> and nothing here imports it, so its logic was not checked";
            output::print(output::styled(
                output::NOTABLE,
                format_args!("{} {note}", library.display()),
            ));
        }
        let libraries = Some(self.libraries.len()).filter(|&count| count > 0);
        let libraries =
            libraries.map(|count| format!(" and {}", counted(count, "library", "libraries")));
        output::print(format_args!(
            "checked {}{}: {}, {}",
            counted(self.machines, "machine", "machines"),
            libraries.unwrap_or_default(),
            counted(errors, "error", "errors"),
            counted(findings.len() - errors, "warning", "warnings")
        ));
    }
}

fn counted(count: usize, one: &str, several: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { several })
}

fn print_json(finding: &Diagnostic) {
    let (at, end) = (finding.location(), finding.span().map(|span| span.end().location()));
    let related = finding.related().map(|(span, label)| {
        let at = span.location();
        json!({ "file": at.file, "line": at.line, "column": at.column, "message": label })
    });
    crate::json::print_line(&json!({
        "code": finding.code(),
        "severity": if finding.severity() == Severity::Error { "error" } else { "warning" },
        "message": finding.message(),
        "file": at.as_ref().map(|at| &at.file),
        "line": at.as_ref().map(|at| at.line),
        "column": at.as_ref().map(|at| at.column),
        "endLine": end.as_ref().map(|end| end.line),
        "endColumn": end.as_ref().map(|end| end.column),
        "help": finding.help(),
        "related": related,
    }));
}
