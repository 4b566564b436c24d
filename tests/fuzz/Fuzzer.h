#pragma once

#include <QByteArray>

#include <cstdint>

/// What each target defines. It aborts on a finding.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size);

inline QByteArray bytesOf(const std::uint8_t *data, std::size_t size)
{
    return {reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)};
}

inline void require(bool holds, const char *promise)
{
    if (!holds)
        qFatal("Broken promise: %s", promise);
}
