//! The one path by which the tools know a file.

use std::{
    io,
    path::{Path, PathBuf},
};

/// As [`Path::canonicalize`], but without the `\\?\` that Windows puts before a drive or a share,
/// since these paths reach messages and scenarios.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    let real = path.canonicalize();
    #[cfg(windows)]
    let real = omnipath::WinPathExt::to_winuser_path(&*real?);
    real
}
