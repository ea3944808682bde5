//! The linter's findings, with what they are about on the graph.

use std::path::Path;

use moveset::{Manifest, Severity};
use moveset_check::{Checker, Options, is_code};
use moveset_compiler::{Diagnostic, Diagnostics, Span, Tag};
use moveset_refactor::{position, short_place};

use super::{graph::Graph, types::Finding, viewer::Viewer};

/// How a way forward that is written for the text begins, and what to do in the inspector instead.
const IN_INSPECTOR: [(&str, &str); 9] = [
    ("add <initialState>", "select a state, and click Make initial"),
    (
        "declare it in <data>",
        "click empty space and add a global, var or input; or put a text in quotes",
    ),
    (
        "declare it in the machine: <event",
        "click empty space, add the event, and give it a type or fields",
    ),
    ("define it: <state", "double-click empty space to add it"),
    ("write clip=", "give it a clip; or a blend, and add the clips to mix"),
    ("add <target>", "add a target for each choice"),
    ("add select=", "name a selector, or remove the choice"),
    ("guard one step of it", "guard one step of it, or make one a transition with `after` 0"),
    (
        "make it a <tickAction when",
        "make it a tick action with a `when`, or give it a lower priority or a cooldown",
    ),
];

/// Errors that only the text can mend, and so should speak of it.
const OF_THE_TEXT: [&str; 6] = [
    "xml",
    "unknown-element",
    "unknown-attribute",
    "missing-attribute",
    "stray-text",
    "dragengine-spelling",
];

pub(super) fn all(
    viewer: Option<&Viewer<'_>>,
    graph: &Graph<'_>,
    file: &Path,
    loading: Diagnostics,
    manifest: Option<&Manifest>,
) -> Vec<Finding> {
    let mut checker = Checker::default();
    let options = Options { manifest, ..Options::default() };
    checker.add(viewer.map(|viewer| viewer.survey.outline), loading, options);
    let mut findings = checker.finish();
    findings.sort_by_key(|finding| finding.severity() != Severity::Error);
    let describe = |finding: &Diagnostic| {
        let in_file = finding.span().filter(|span| Path::new(position(span).0) == file);
        let is_error = finding.severity() == Severity::Error;
        let is_of_text = OF_THE_TEXT.contains(&finding.code());
        let reworded = |text: &str| if is_of_text { text.into() } else { without_xml(text) };
        Finding {
            code: finding.code(),
            severity: if is_error { "error" } else { "warning" },
            message: reworded(finding.message()),
            help: finding.help().map(reworded),
            place: finding.span().map(place_with_use).unwrap_or_default(),
            line: in_file.map(|span| span.location().line),
            at: viewer.zip(in_file).map(|(viewer, span)| viewer.path(span)),
            can_silence: in_file.is_some() && !is_error && is_code(finding.code()),
            subjects: viewer
                .zip(finding.span())
                .map(|(it, span)| subjects(it, graph, span))
                .unwrap_or_default(),
        }
    };
    findings.iter().take(Diagnostics::LIMIT).map(describe).collect()
}

/// A template's line alone would not say which move has the bad argument.
fn place_with_use(span: &Span) -> String {
    let place = short_place(span);
    match span.expansions().last().map(|(_, by)| short_place(by)) {
        Some(used) if used != place => format!("{place}, used at {used}"),
        _ => place,
    }
}

/// Calls elements what the inspector calls them: `<tickAction>` becomes "tick action".
fn without_xml(text: &str) -> String {
    if let Some((_, instead)) = IN_INSPECTOR.iter().find(|(start, _)| text.starts_with(start)) {
        return (*instead).into();
    }
    let mut text = text.replace("<animation clip='…'/>", "an animation");
    text = text
        .replace("add <parameter name='", "add the parameter `")
        .replace("'>…</parameter>", "`");
    for name in Tag::all().into_iter().map(Tag::name) {
        let words = name
            .chars()
            .flat_map(|c| [c.is_uppercase().then_some(' '), Some(c.to_ascii_lowercase())]);
        if !text.contains(&format!("</{name}>")) {
            text = text.replace(&format!("<{name}>"), &words.flatten().collect::<String>());
        }
    }
    text
}

fn subjects(viewer: &Viewer<'_>, graph: &Graph<'_>, span: &Span) -> Vec<String> {
    // What is wrong in one use of a template is about the state that holds that use.
    let span = span.expansions().last().map_or(span, |(_, by)| by);
    let Some(written) = viewer.survey.around(span) else { return Vec::new() };
    let copies = graph.copies.get(&position(&written.transition.unwrap_or(written.element).span));
    // An override that names no state is mended in the machine's form.
    let home = viewer.survey.state(&written.home).map(|_| written.home.clone());
    copies.cloned().unwrap_or_else(|| vec![home.unwrap_or_default()])
}
