//! Reads a file together with the files that it imports.

use std::{
    collections::HashMap,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::Arc,
};

use moveset_compiler::{
    Diagnostic, Diagnostics, Element, Outline, SourceFile, Span, Tag, Text, limits, one_of, quoted,
};

use crate::{FileSource, decode, decode::marked, library, normalize, read::read};

/// Reads the files of one machine, each once however often it is imported.
pub struct Importer<'a> {
    source: &'a mut dyn FileSource,
    roots: &'a [PathBuf],
    diagnostics: &'a mut Diagnostics,
    /// Each file that was read, and its machine unless it was broken.
    files: HashMap<PathBuf, Option<Arc<Element>>>,
    /// The files whose imports are being read, outermost first.
    chain: Vec<PathBuf>,
}

impl<'a> Importer<'a> {
    /// `roots` are the folders at which an import that begins with `/` starts.
    pub fn new(
        source: &'a mut dyn FileSource,
        roots: &'a [PathBuf],
        diagnostics: &'a mut Diagnostics,
    ) -> Self {
        Importer { source, roots, diagnostics, files: HashMap::new(), chain: Vec::new() }
    }

    /// The paths of the files that were read, sorted.
    pub fn into_paths(self) -> Vec<PathBuf> {
        let mut paths: Vec<_> = self
            .files
            .into_keys()
            .filter(|path| !path.starts_with(library::LIBRARY_FOLDER))
            .collect();
        paths.sort();
        paths
    }

    /// The `stateMachine` of the file at `path`.
    pub fn file(&mut self, path: &Path) -> Option<Arc<Element>> {
        if let Some(machine) = self.built_in(&path.to_string_lossy(), None) {
            return machine;
        }
        let path =
            Some(normalize(path)).filter(|clean| clean != Path::new("")).unwrap_or(path.into());
        match self.source.read(&path) {
            Ok(bytes) => self.bytes(path, &bytes, None),
            Err(error) => self.fail(unreadable(&path, &error, None)),
        }
    }

    /// The `stateMachine` in `text`, as if that were the file at `path`.
    pub fn text(&mut self, path: &Path, text: &str) -> Option<Arc<Element>> {
        self.bytes(normalize(path), text.as_bytes(), None)
    }

    /// What came of reading it, if `path` is that of one of Moveset's own machines.
    fn built_in(&mut self, path: &str, import: Option<&Span>) -> Option<Option<Arc<Element>>> {
        let (name, text) = library::find(path)?;
        Some(
            self.files
                .get(&name)
                .cloned()
                .unwrap_or_else(|| self.bytes(name, text.as_bytes(), import)),
        )
    }

    fn bytes(
        &mut self,
        path: PathBuf,
        bytes: &[u8],
        import: Option<&Span>,
    ) -> Option<Arc<Element>> {
        let machine = match source_file(&path, bytes, import) {
            Ok(file) => read(&file, self.diagnostics),
            Err(error) => self.fail(error),
        };
        self.chain.push(path.clone());
        let machine = machine.map(|machine| Arc::new(self.with_imports(machine, &path)));
        self.chain.pop();
        self.files.insert(path, machine.clone());
        machine
    }

    /// Reads the files that `machine` imports, from the folder of `path`, and hangs each on its
    /// import.
    pub fn with_imports(&mut self, mut machine: Element, path: &Path) -> Element {
        for import in machine.children.iter_mut().filter(|child| child.tag == Tag::Import) {
            if let Some(name) = import.text.clone().filter(|_| import.children.is_empty()) {
                Arc::make_mut(import).children.extend(self.import(&name, path));
            }
        }
        machine
    }

    fn import(&mut self, name: &Text, importer: &Path) -> Option<Arc<Element>> {
        if self.diagnostics.is_full() {
            return None;
        }
        if self.chain.len() >= limits::IMPORT_DEPTH {
            let message =
                format!("imports are nested past the limit of {} files", limits::IMPORT_DEPTH);
            return self.fail(
                Diagnostic::error("limit", &name.span, message).with_help("shorten the chain"),
            );
        }
        if name.is_empty() {
            let error = Diagnostic::error("empty-name", &name.span, "this import names no file");
            return self.fail(error.with_help("write <import>FILE.desm</import>"));
        }
        if let Some(machine) = self.built_in(name, Some(&name.span)) {
            return machine;
        }
        let places = self.places(name, importer);
        for place in &places {
            let path = &self.source.true_case(place);
            if let Some(start) = self.chain.iter().position(|open| open == path) {
                let files: Vec<_> =
                    self.chain[start..].iter().chain([path]).map(|path| shown(path)).collect();
                let message = format!("files import each other: {}", files.join(" -> "));
                let error = Diagnostic::error("import-cycle", &name.span, message);
                return self.fail(
                    error.with_help("move what they share into a file that imports neither"),
                );
            }
            if let Some(known) = self.files.get(path) {
                return known.clone();
            }
            match self.source.read(path) {
                Ok(bytes) => return self.bytes(path.clone(), &bytes, Some(&name.span)),
                Err(error)
                    if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
                Err(error) => return self.fail(unreadable(path, &error, Some(&name.span))),
            }
        }
        let tried: Vec<_> = places.iter().map(|path| path.to_string_lossy()).collect();
        let help = if name.trim_start_matches('/').starts_with("moveset/") {
            format!(
                "Moveset's own machines are {}",
                one_of(library::MACHINES.map(|(path, _)| path)).replace(" or ", " and ")
            )
        } else if name.starts_with(['/', '\\']) && self.roots.is_empty() {
            "no folder above this file holds that path; name the game's data folder with --root or `Loader::root`".into()
        } else if Path::new(&**name).extension().is_none() {
            format!(
                "in <stateMachine> an import names a file, with its ending: {}",
                quoted(&format!("{}.desm", &**name))
            )
        } else {
            format!("there is nothing at {}", one_of(tried.iter().map(|path| &**path)))
        };
        let message = format!("cannot find the file {}", quoted(name));
        self.fail(Diagnostic::error("missing-file", &name.span, message).with_help(help))
    }

    /// Where the file may be, in the order to try.
    fn places(&mut self, name: &str, importer: &Path) -> Vec<PathBuf> {
        let name = name.replace('\\', "/");
        let folders = match (name.starts_with('/'), self.roots) {
            (false, _) => vec![importer.parent().unwrap_or(importer).to_path_buf()],
            (true, []) => self.source.folders_above(importer),
            (true, roots) => roots.to_vec(),
        };
        folders.iter().map(|folder| normalize(&folder.join(name.trim_start_matches('/')))).collect()
    }

    fn fail<T>(&mut self, error: Diagnostic) -> Option<T> {
        self.diagnostics.push(error);
        None
    }
}

/// Reads the machine at `path` for a tool. There is no result if its XML is broken or a limit was
/// passed.
pub fn outline(
    source: &mut dyn FileSource,
    roots: &[PathBuf],
    path: &Path,
    diagnostics: &mut Diagnostics,
) -> Option<Outline> {
    Outline::new(Importer::new(source, roots, diagnostics).file(path)?, diagnostics)
}

/// Reads and decodes any text file, with the limits and messages of a machine's.
pub fn read_text(source: &mut dyn FileSource, path: &Path) -> Result<Arc<SourceFile>, Diagnostic> {
    source_file(path, &source.read(path).map_err(|error| unreadable(path, &error, None))?, None)
}

fn source_file(
    path: &Path,
    bytes: &[u8],
    import: Option<&Span>,
) -> Result<Arc<SourceFile>, Diagnostic> {
    let is_marked = marked(bytes).is_some();
    let file =
        |text| SourceFile::decoded(path.display().to_string(), text, import.cloned(), is_marked);
    let error = |code, message| Diagnostic::error(code, &file(String::new()).span(0..0), message);
    if bytes.len() > limits::FILE_BYTES {
        let message = format!("the file is past the limit of {} MiB", limits::FILE_BYTES >> 20);
        return Err(error("limit", message)
            .with_help("check that it is a machine; if so, split it and use imports"));
    }
    let unreadable = |why| error("encoding", format!("the file is not readable text: {why}"));
    decode(bytes).map(file).map_err(|why| unreadable(why).with_help("save it as UTF-8"))
}

fn unreadable(path: &Path, error: &io::Error, import: Option<&Span>) -> Diagnostic {
    let code = if error.kind() == ErrorKind::NotFound { "missing-file" } else { "unreadable-file" };
    Diagnostic::error(code, import, format!("cannot read {}: {error}", shown(path)))
        .with_help("check the path, and that you may read the file")
}

/// A path is cut at its start if at all, since its end says the most.
fn shown(path: &Path) -> String {
    let text = path.to_string_lossy();
    let start = text.ceil_char_boundary(text.len().saturating_sub(110));
    quoted(&format!("{}{}", if start > 0 { "…" } else { "" }, &text[start..]))
}
