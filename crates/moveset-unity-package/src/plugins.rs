//! Puts libraries into the package's `Plugins` folder.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{
    meta,
    platform::{Platform, Variant},
};

/// The `.meta` files are written with their libraries, and not kept in git: Unity deletes one whose
/// file is missing.
pub struct Plugins {
    package: PathBuf,
}

impl Plugins {
    /// Those of the package in this folder.
    pub fn of(package: PathBuf) -> Self {
        Plugins { package }
    }

    /// Gives the path of the copy.
    pub fn install(
        &self,
        built: &Path,
        platform: &Platform,
        variant: Variant,
    ) -> Result<PathBuf, String> {
        let outer = format!("Plugins/{}", platform.folder);
        let inner = format!("{outer}/{variant:?}");
        for place in ["Plugins", &outer, &inner] {
            let folder = self.package.join(place);
            fs::create_dir_all(&folder)
                .map_err(|why| format!("cannot make {}: {why}", folder.display()))?;
            self.write(&format!("{place}.meta"), meta::folder(place).as_bytes())?;
        }
        // The first release put its library here, where it would clash with the new ones.
        let loose = format!("Plugins/{}", platform.file);
        if self.package.join(&loose).exists() {
            self.write(&format!("{loose}.meta"), meta::plugin(&loose, None).as_bytes())?;
        }
        self.copy(built, &format!("{inner}/{}", platform.file), Some((platform, variant)))
    }

    /// A copy in `Plugins` itself, which Unity does not use.
    pub fn install_loose(&self, built: &Path, platform: &Platform) -> Result<PathBuf, String> {
        self.copy(built, &format!("Plugins/{}", platform.file), None)
    }

    fn copy(
        &self,
        built: &Path,
        place: &str,
        user: Option<(&Platform, Variant)>,
    ) -> Result<PathBuf, String> {
        let bytes =
            fs::read(built).map_err(|why| format!("cannot read {}: {why}", built.display()))?;
        // The settings come first, so that an open Unity never sees the library without them.
        self.write(&format!("{place}.meta"), meta::plugin(place, user).as_bytes())?;
        self.write(place, &bytes)?;
        Ok(self.package.join(place))
    }

    /// Replaces the file and does not write into it, which would crash a Unity that has loaded it.
    fn write(&self, place: &str, bytes: &[u8]) -> Result<(), String> {
        let path = self.package.join(place);
        if fs::read(&path).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        let draft = path.with_added_extension("tmp");
        fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, &path)).map_err(|why| {
            _ = fs::remove_file(&draft);
            format!("cannot write {}: {why}; if Unity has it open, close Unity", path.display())
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use yaml_rust2::{Yaml, YamlLoader};

    use super::*;
    use crate::platform::ALL;

    fn settings(asset: &Path) -> String {
        fs::read_to_string(asset.with_added_extension("meta")).unwrap()
    }

    /// Each place where the library is switched on, as `PLATFORM CPU` or `Editor CPU SYSTEM`.
    fn users(library: &Path) -> Vec<String> {
        let meta = YamlLoader::load_from_str(&settings(library)).unwrap().remove(0);
        let entries = meta["PluginImporter"]["platformData"].as_vec().unwrap().iter();
        let user = |entry: &Yaml| {
            let name = entry["first"].as_hash().unwrap().values().next().unwrap();
            let settings = &entry["second"]["settings"];
            let words = [name, &settings["CPU"], &settings["OS"]].map(Yaml::as_str);
            words.into_iter().flatten().collect::<Vec<_>>().join(" ")
        };
        entries.filter(|entry| entry["second"]["enabled"].as_i64() != Some(0)).map(user).collect()
    }

    fn package() -> (tempfile::TempDir, Plugins, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let (plugins, built) = (Plugins::of(folder.path().into()), folder.path().join("built"));
        fs::write(&built, "library").unwrap();
        (folder, plugins, built)
    }

    #[test]
    fn each_library_has_one_user_and_a_guid_of_its_own() {
        let (_folder, plugins, built) = package();
        let (mut taken, mut guids) = (HashSet::new(), HashSet::new());
        for platform in ALL {
            for &variant in platform.variants() {
                let library = plugins.install(&built, platform, variant).unwrap();
                let [user] = &users(&library)[..] else { panic!("{}", settings(&library)) };
                assert_eq!(user.starts_with("Editor"), variant == Variant::Editor);
                assert!(taken.insert(user.clone()), "two libraries for {user}");
                for asset in library.ancestors().take(2) {
                    assert!(guids.insert(settings(asset).lines().nth(1).unwrap().to_owned()));
                }
                assert!(library.ancestors().take(4).skip(1).all(|it| settings(it).contains("yes")));
            }
        }
        for user in ["Win64 x86_64", "Editor ARM64 OSX", "Android ARMv7", "iOS AnyCPU"] {
            assert!(taken.contains(user), "{user}");
        }
    }

    #[test]
    fn a_loose_library_is_switched_off() {
        let (folder, plugins, built) = package();
        let windows = Platform::of("x86_64-pc-windows-msvc").unwrap();
        let old = folder.path().join("Plugins/moveset_ffi.dll");
        fs::create_dir(old.parent().unwrap()).unwrap();
        fs::write(&old, "old").unwrap();
        plugins.install(&built, windows, Variant::Editor).unwrap();
        assert_eq!((users(&old), fs::read(&old).unwrap()), (vec![], b"old".to_vec()));
        assert_eq!(plugins.install_loose(&built, windows).unwrap(), old);
        assert_eq!((users(&old), fs::read(&old).unwrap()), (vec![], b"library".to_vec()));
    }

    #[test]
    fn a_library_that_cannot_be_replaced_leaves_no_draft() {
        let (folder, plugins, built) = package();
        let blocked = folder.path().join("Plugins/linux-x86_64/Editor/libmoveset_ffi.so");
        fs::create_dir_all(&blocked).unwrap();
        let linux = Platform::of("x86_64-unknown-linux-gnu").unwrap();
        let why = plugins.install(&built, linux, Variant::Editor).unwrap_err();
        assert!(why.contains("close Unity") && !blocked.with_added_extension("tmp").exists());
    }
}
