#pragma once

#include <QTemporaryDir>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace studio {

// The name under which something made from these texts is cached.
std::string cache_key(const std::vector<std::string_view>& texts);

// Compiled files under $XDG_CACHE_HOME, named by what they were made from. A file is made in a scratch folder and
// renamed into place, so several programs can share the cache and a killed build leaves nothing half done. Its seal
// lies beside it: a checksum, which tells a damaged file, and what the compiler said.
class Cache {
public:
    // Throws std::runtime_error if it cannot be written.
    Cache();

    std::filesystem::path path(const std::string& name) const { return root_ / name; }
    // This build's own folder, removed with the Cache.
    std::filesystem::path scratch();

    // Whether it is there and undamaged. Also marks it as used.
    bool has(const std::string& name) const;
    // Moves a finished file in, with what the compiler said about it.
    void store(const std::filesystem::path& made, const std::string& name, const std::string& log = {});
    std::string log(const std::string& name) const;
    // Makes sure that the file has this text.
    void keep_text(const std::string& name, const std::string& text);

    // Removes what was used longest ago, until the cache is within its limit. It looks every few minutes at most.
    void trim(std::uintmax_t most_bytes = std::uintmax_t{1} << 30) const;

private:
    void move_in(const std::filesystem::path& made, const std::string& name);

    std::filesystem::path root_;
    std::optional<QTemporaryDir> scratch_;
};

}  // namespace studio
