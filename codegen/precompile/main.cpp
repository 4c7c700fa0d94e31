// A step of the product's own build: writes the model base as C++, which the worker links so that no plugin has to.
#include <QFile>
#include <iostream>

#include "codegen/generate/sources.hpp"

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: devs-write-model-base FILE\n";
        return 2;
    }
    const std::filesystem::path path = argv[1];
    const std::string text = studio::model_base_source();
    // A file that keeps its time is not compiled again.
    if (QFile old(path); !old.open(QIODevice::ReadOnly) || old.readAll().toStdString() != text)
        studio::write_sources({{path.filename(), text}}, path.parent_path());
    return 0;
}
