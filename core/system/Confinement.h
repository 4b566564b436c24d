#pragma once

// Running other people's code: the parent's side, then the child's.

#include <QProcess>

#include <cstdint>

namespace atelier::system {

/// A Python interpreter, and the means of confining it.
struct Python {
    /// Empty where there is none.
    QString program;
    /// The folder that it is installed in, if that is not one of the system's.
    QString home;
    /// The program that confines it; empty where that is absent or blocked.
    QString sandbox{};
    /// Why it is blocked, in its own words. Empty where it works or is absent.
    QString refusal{};

    bool isConfined() const { return !sandbox.isEmpty(); }
    /// Why it is not confined, and what to do about it.
    QString confinementAdvice() const;
    static QString installationAdvice();
    /// False where it is never confined: the code in the editor then just runs, as in any other editor.
    static bool ownCodeNeedsConsent();
};

/// Takes some tens of milliseconds, since it tries the confinement.
Python findPython();

/// Sets `process` to run Python with a clean environment and, given a sandbox, with no network, no file of the
/// user's and nowhere to write.
void preparePython(QProcess &process, const Python &python, const QStringList &arguments);

enum class MemoryMeasure : std::uint8_t {
    Reserved,
    /// For a program that reserves far more addresses than it uses.
    Writable,
};

/// Limits the memory of `process`, which will not outlive this program.
void restrict(QProcess &process, qint64 memoryBytes, MemoryMeasure measure);

/// Where the system may fail to apply that limit, as Wine does, the parent has to look.
bool isOverMemoryLimit(const QProcess &process);

/// Kills a restricted process and whatever it started.
void killWithChildren(QProcess &process);

/// From now on a crash, or the alarm, writes `CAUSE "pupil", line N` on standard error and ends this process. CAUSE is
/// `crash`, `memory` or `endless`.
void reportFatalSignals(const volatile std::int32_t *line);

/// Zero cancels it.
void setAlarm(double seconds);

/// The processor time that this process has used.
double processorSeconds();

} // namespace atelier::system
