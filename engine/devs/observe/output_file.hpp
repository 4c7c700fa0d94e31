#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

namespace devs {

// A file that is being written. Everything throws std::system_error when it fails.
class OutputFile {
public:
    // "-" is standard output.
    explicit OutputFile(const std::filesystem::path& path);

    void write(std::string_view bytes);
    // Only this tells whether all was written.
    void close();

private:
    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

}  // namespace devs
