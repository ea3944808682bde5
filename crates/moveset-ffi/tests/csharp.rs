//! The C# declarations, which are generated from the same source as the header.

use std::{fs, path::Path};

/// Whether a function is missing from the library of a Unity player.
fn is_tool(name: String) -> bool {
    name.starts_with("moveset_link_") || name.starts_with("moveset_unity_export")
}

/// `SNAPSHOTS=overwrite` updates them.
#[test]
fn the_declarations_are_fresh() {
    assert_fresh("Native.g.cs", csbindgen::Builder::default().method_filter(|name| !is_tool(name)));
    // IL2CPP cannot link a static library that lacks a declared function, even an unused one.
    let tools = csbindgen::Builder::default()
        .method_filter(is_tool)
        .csharp_disable_emit_dll_name(true)
        .csharp_file_header("#if UNITY_EDITOR || !UNITY_2021_3_OR_NEWER")
        .csharp_file_footer("#endif\n");
    assert_fresh("NativeTools.g.cs", tools);
}

fn assert_fresh(name: &str, builder: csbindgen::Builder) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = fs::read_dir(root.join("src")).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = files.filter(|path| path.extension() == Some("rs".as_ref())).collect();
    files.sort();
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join(name);
    files
        .iter()
        .fold(builder, csbindgen::Builder::input_extern_file)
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
    let committed = root.join("../../bindings/unity/Runtime/Binding").join(name);
    let committed = snapbox::Data::read_from(&committed, None).raw();
    snapbox::assert_data_eq!(fs::read_to_string(output).unwrap(), committed);
}
