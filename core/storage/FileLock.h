#pragma once

#include <QDateTime>
#include <QFile>

#include <chrono>

namespace atelier {

/// Keeps other windows off a file, also from other computers on a network share. QLockFile cannot: it relies on the
/// system's locks, which a share may keep apart for each computer, or refuse. See resources/docs/developers/formats.md.
class FileLock {
public:
    enum class Result { Locked, Busy, CannotWrite };

    /// Another computer may take the lock once it has gone `lifetime` without being renewed.
    FileLock(const QString &guardedPath, std::chrono::milliseconds lifetime);
    ~FileLock();
    Q_DISABLE_COPY_MOVE(FileLock)

    Result tryLock(std::chrono::milliseconds patience = {});
    void renew();
    /// Whether another window took the lock while this one could not renew it, as when its computer slept. Reads the
    /// disk only after such a pause.
    bool wasTaken() const;

private:
    Result create();
    bool removeIfAbandoned() const;
    bool isAbandoned(const QDateTime &now) const;

    QFile m_file;
    std::chrono::milliseconds m_lifetime;
    QByteArray m_signature;
    std::chrono::system_clock::time_point m_renewed;
};

} // namespace atelier
