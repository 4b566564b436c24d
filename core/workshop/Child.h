#pragma once

#include "core/system/Confinement.h"
#include "core/workshop/Fault.h"
#include "core/workshop/Source.h"

#include <stop_token>

namespace atelier::workshop {

/// The hidden first argument that makes the program the JavaScript child.
inline constexpr const char *javaScriptChildArgument = "--javascript-child";

/// What may run pupils' code.
struct Host {
    /// The program that takes `javaScriptChildArgument`.
    QString program = QCoreApplication::applicationFilePath();
    /// Consent to run Python where it cannot be confined.
    bool trusted = false;
    /// Abandons the work: the function that was doing it throws Cancelled.
    std::stop_token stop{};
};

struct Cancelled {};

/// Looked for on first use, and again for as long as none is found.
system::Python python();

/// One process that exchanges JSON objects, a line each. It blocks, and belongs to the thread that made it.
class Child {
public:
    Child(Language language, const Host &host);
    ~Child();
    Child(const Child &) = delete;
    Child &operator=(const Child &) = delete;

    /// Returns why it could not.
    std::optional<Fault> start();
    void send(const QJsonObject &message);
    /// Nothing if the child died, talked nonsense or stayed silent. It is then gone, and `lastWords` says why.
    std::optional<QJsonObject> receive(int milliseconds);
    const Fault &lastWords() const { return m_lastWords; }

private:
    void bury(Fault::Kind cause);

    Language m_language;
    Host m_host;
    QProcess m_process;
    Fault m_lastWords;
    QByteArray m_errors;
};

} // namespace atelier::workshop
