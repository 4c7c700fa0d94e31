#include "codegen/build/cache.hpp"

#include <QCryptographicHash>
#include <QFile>
#include <QStandardPaths>
#include <algorithm>
#include <fstream>

#include "codegen/generate/sources.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

struct CacheEntry {
    fs::file_time_type used;
    std::uintmax_t bytes;
    fs::path path;
};

// Another program may remove any file meanwhile, so errors are passed over.
std::uintmax_t bytes_in(const fs::directory_entry& entry) {
    std::error_code error;
    if (!entry.is_directory(error)) {
        const std::uintmax_t size = entry.file_size(error);
        return error ? 0 : size;
    }
    std::uintmax_t bytes = 0;
    for (fs::directory_iterator inner(entry, error); !error && inner != fs::directory_iterator();
         inner.increment(error)) {
        bytes += bytes_in(*inner);
    }
    return bytes;
}

std::string contents_of(const fs::path& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
}

// Against accidents only, and quick, since a precompiled header has many megabytes.
std::string checksum_line(const fs::path& path) {
    QFile file(path);
    const uchar* const bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (bytes == nullptr) return "absent\n";
    const std::string_view text(reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(file.size()));
    return std::to_string(std::hash<std::string_view>()(text)) + '\n';
}

}  // namespace

std::string cache_key(const std::vector<std::string_view>& texts) {
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    for (const std::string_view text : texts) {
        hash.addData(QByteArray::number(qulonglong{text.size()}) + ':');
        hash.addData(QByteArrayView(text));
    }
    return hash.result().toHex().toStdString();
}

Cache::Cache()
    : root_(fs::absolute(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toStdString()) /
            "devs-studio") {
    std::error_code error;
    if (fs::create_directories(root_, error); error) {
        throw std::runtime_error("cannot create the cache " + root_.string() + ": " + error.message() +
                                 ". Set XDG_CACHE_HOME to a folder that you can write.");
    }
}

fs::path Cache::scratch() {
    if (!scratch_) scratch_.emplace(QString::fromStdString(path("scratch-XXXXXX").string()));
    if (!scratch_->isValid()) {
        throw std::runtime_error("cannot write to the cache " + root_.string() + ": " +
                                 scratch_->errorString().toStdString());
    }
    return scratch_->path().toStdString();
}

bool Cache::has(const std::string& name) const {
    std::error_code ignored;
    for (const fs::path& used : {root_ / *fs::path(name).begin(), path(name + ".seal")}) {
        fs::last_write_time(used, fs::file_time_type::clock::now(), ignored);
    }
    return contents_of(path(name + ".seal")).starts_with(checksum_line(path(name)));
}

void Cache::store(const fs::path& made, const std::string& name, const std::string& log) {
    keep_text(name + ".seal", checksum_line(made) + log);
    move_in(made, name);
}

std::string Cache::log(const std::string& name) const {
    const std::string seal = contents_of(path(name + ".seal"));
    return seal.substr(seal.find('\n') + 1);
}

void Cache::keep_text(const std::string& name, const std::string& text) {
    if (contents_of(path(name)) == text) return;
    const fs::path made = fs::path("texts") / name;
    write_sources({{made.string(), text}}, scratch());
    move_in(scratch() / made, name);
}

void Cache::move_in(const fs::path& made, const std::string& name) {
    fs::create_directories(path(name).parent_path());
    fs::rename(made, path(name));
}

void Cache::trim(std::uintmax_t most_bytes) const {
    // Looking through a full cache would add a fifth to the time of each edit.
    std::error_code ignored;
    const auto now = fs::file_time_type::clock::now();
    const auto last = fs::last_write_time(path("trimmed"), ignored);
    if (last <= now && last > now - std::chrono::minutes(5)) return;
    std::ofstream(path("trimmed")) << '\n';

    std::vector<CacheEntry> entries;
    std::uintmax_t bytes = 0;
    for (const fs::directory_entry& entry : fs::directory_iterator(root_)) {
        bytes += entries.emplace_back(CacheEntry{entry.last_write_time(ignored), bytes_in(entry), entry.path()}).bytes;
    }
    std::sort(entries.begin(), entries.end(), [](const CacheEntry& a, const CacheEntry& b) { return a.used < b.used; });
    // What was used lately may belong to a build that is going on.
    const auto lately = now - std::chrono::hours(1);
    for (auto entry = entries.begin(); entry != entries.end() && bytes > most_bytes && entry->used < lately; ++entry) {
        // Renamed first, so that nobody finds a folder half removed.
        const fs::path doomed = entry->path.string() + ".removed";
        fs::rename(entry->path, doomed, ignored);
        fs::remove_all(doomed, ignored);
        bytes -= entry->bytes;
    }
}

}  // namespace studio
