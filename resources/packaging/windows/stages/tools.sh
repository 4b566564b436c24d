# shellcheck shell=bash disable=SC2154 # common.sh sets the folders
# The compiler, and the Qt for Linux whose tools (moc, rcc, qmlcachegen, lrelease) run during the build.

# Debian 12's own MinGW lacks the UI Automation headers that Qt needs.
conda_folder compiler gxx_impl_win-64=13.4.0 binutils_impl_win-64=2.45.1 m2w64-sysroot_win-64=12.0.0.r4.gg4f2fc60ca
conda_folder host-qt qt6-main=6.8.2
