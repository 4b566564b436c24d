#include "app/play/Exporter.h"

#include "core/lesson/print/StepPicture.h"
#include "core/lesson/print/Worksheet.h"
#include "core/storage/AtomicFile.h"
#include "core/storage/InputError.h"

#include <QBuffer>

namespace atelier {
namespace {

QString write(const QString &path, const QByteArray &content)
{
    try {
        AtomicFile::write(path, content);
        return {};
    } catch (const InputError &error) {
        return error.message();
    }
}

} // namespace

QString Exporter::saveWorksheet(const QString &path, double seed, int count, int level, bool answers)
{
    return write(path, Worksheet{static_cast<Seed>(seed), count, level, answers}.toPdf());
}

QString Exporter::savePicture(const QString &path, MoveStepper *stepper)
{
    if (!stepper || !stepper->active())
        return tr("Make a move first: there are no steps to save.");
    QBuffer png;
    stepPicture(stepper->trace()).save(&png, "PNG");
    return write(path, png.data());
}

} // namespace atelier
