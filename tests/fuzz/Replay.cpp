// Stands in for libFuzzer: gives a target each file of a folder.

#include "tests/fuzz/Fuzzer.h"

#include <QDir>

int main(int argc, char **argv)
{
    require(argc == 2, "a folder is given");
    const QFileInfoList inputs = QDir(QFile::decodeName(argv[1])).entryInfoList(QDir::Files);
    require(!inputs.isEmpty(), "the folder holds inputs");
    for (const QFileInfo &input : inputs) {
        qInfo("%s", qUtf8Printable(input.fileName()));
        QFile file(input.filePath());
        require(file.open(QIODevice::ReadOnly), "the input can be read");
        const QByteArray bytes = file.readAll();
        LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t *>(bytes.constData()), bytes.size());
    }
}
