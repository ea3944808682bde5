//! The C# declarations, which are generated from the same source as the header.

use std::{fs, path::Path};

/// `SNAPSHOTS=overwrite` updates them.
#[test]
fn the_declarations_are_fresh() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = fs::read_dir(root.join("src")).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = files.filter(|path| path.extension() == Some("rs".as_ref())).collect();
    files.sort();
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("Native.g.cs");
    files
        .iter()
        .fold(csbindgen::Builder::default(), csbindgen::Builder::input_extern_file)
        .csharp_namespace("Moveset")
        .csharp_class_name("Native")
        .csharp_dll_name("moveset_ffi")
        .csharp_dll_name_if(
            "(UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR",
            "__Internal",
        )
        // IL2CPP calls back only through delegates.
        .csharp_use_function_pointer(false)
        .csharp_use_nint_types(false)
        .generate_csharp_file(&output)
        .unwrap();
    let committed = root.join("../../bindings/unity/Runtime/Binding/Native.g.cs");
    let committed = snapbox::Data::read_from(&committed, None).raw();
    snapbox::assert_data_eq!(fs::read_to_string(output).unwrap(), committed);
}
