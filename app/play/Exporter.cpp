#include "app/play/Exporter.h"

#include "core/lesson/print/StepPicture.h"
#include "core/storage/AtomicFile.h"
#include "core/storage/InputError.h"

#include <QBuffer>

namespace atelier {

QString Exporter::savePicture(const QString &path, MoveStepper *stepper)
{
    if (!stepper || !stepper->active())
        return tr("Make a move first: there are no steps to save.");
    QBuffer png;
    stepPicture(stepper->trace()).save(&png, "PNG");
    return problemOf([&] { AtomicFile::write(path, png.data()); });
}

} // namespace atelier
