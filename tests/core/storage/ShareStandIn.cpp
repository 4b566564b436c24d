// Preloaded, this makes the disk behave like a network share. SHARE_TMPFILE, SHARE_LINK, SHARE_FLOCK, SHARE_SYNC and
// SHARE_RENAME each hold the errno with which that call fails; with 0 it succeeds and does nothing. If
// SHARE_RENAME_TIMES is set, only that many renames fail.
#include <cerrno>
#include <cstdarg>
#include <cstdlib>
#include <dlfcn.h>
#include <linux/fcntl.h>
#include <string>

namespace {

template <typename... Arguments>
int call(const char *name, const char *fault, Arguments... arguments)
{
    const char *error = fault != nullptr ? std::getenv(fault) : nullptr;
    if (error == nullptr)
        return reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
    errno = std::atoi(error);
    return errno == 0 ? 0 : -1;
}

const char *renameFault()
{
    if (const char *times = std::getenv("SHARE_RENAME_TIMES")) {
        if (std::atoi(times) == 0)
            return nullptr;
        setenv("SHARE_RENAME_TIMES", std::to_string(std::atoi(times) - 1).c_str(), 1);
    }
    return "SHARE_RENAME";
}

} // namespace

extern "C" {

int open64(const char *path, int flags, ...)
{
    const bool nameless = (flags & O_TMPFILE) == O_TMPFILE;
    va_list rest;
    va_start(rest, flags);
    const int mode = nameless || (flags & O_CREAT) != 0 ? va_arg(rest, int) : 0;
    va_end(rest);
    return call("open64", nameless ? "SHARE_TMPFILE" : nullptr, path, flags, mode);
}

int linkat(int fromFolder, const char *from, int toFolder, const char *to, int flags)
{
    return call("linkat", "SHARE_LINK", fromFolder, from, toFolder, to, flags);
}

int flock(int file, int operation)
{
    return call("flock", "SHARE_FLOCK", file, operation);
}

int fdatasync(int file)
{
    return call("fdatasync", "SHARE_SYNC", file);
}

int rename(const char *from, const char *to) noexcept
{
    return call("rename", renameFault(), from, to);
}
}
