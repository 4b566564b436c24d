#include "app/workshop/SyntaxWatch.h"

#include "app/shell/Language.h"
#include "core/workshop/run/SyntaxCheck.h"

namespace atelier::workshop {

SyntaxWatch::SyntaxWatch(const WorkFile &file)
{
    // Longer than a beginner's search for a key, so that a line is seldom judged half typed.
    constexpr std::chrono::milliseconds pause(1500);
    language::onChange(this, &SyntaxWatch::changed);
    m_pause.setSingleShot(true);
    m_pause.start(pause);
    m_pause.callOnTimeout(this, [this, &file] {
        m_job.start(file.trusted, [source = file.source()](auto &promise, const Host &host) {
            promise.addResult(findSyntaxError(source, host));
        });
    });
    connect(&file, &WorkFile::textChanged, this, [this] {
        m_job.cancel();
        m_pause.start();
        show({});
    });
}

void SyntaxWatch::show(const std::optional<Fault> &error)
{
    m_error = error;
    emit changed();
}

} // namespace atelier::workshop
