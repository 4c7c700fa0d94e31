#include "devs/observe/output_file.hpp"

#include <cerrno>
#include <system_error>

namespace devs {

OutputFile::OutputFile(const std::filesystem::path& path)
    : path_(path),
      file_(path == "-" ? stdout : std::fopen(path.c_str(), "wb"), path == "-" ? std::fflush : std::fclose) {
    if (!file_) fail();
}

void OutputFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail();
}

void OutputFile::close() {
    if (file_ && file_.get_deleter()(file_.release()) != 0) fail();
}

void OutputFile::fail() const {
    throw std::system_error(errno, std::generic_category(), "cannot write " + path_.string());
}

}  // namespace devs
