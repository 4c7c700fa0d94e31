#include "app/worker/debug/open_files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <set>
#include <string>

namespace studio {
namespace {

constexpr const char* descriptor_folder = "/proc/self/fd/";

std::set<int> regular_files() {
    std::set<int> descriptors;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(descriptor_folder, unreadable)) {
        const int descriptor = std::stoi(entry.path().filename());
        struct stat file {};
        if (fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode)) descriptors.insert(descriptor);
    }
    return descriptors;
}

// These belong to whoever started the worker.
const std::set<int> inherited_files = regular_files();

}  // namespace

void unshare_open_files() {
    for (const int descriptor : regular_files()) {
        if (inherited_files.contains(descriptor)) continue;
        const int flags = fcntl(descriptor, F_GETFL);
        if ((flags & O_APPEND) != 0) {
            fcntl(descriptor, F_SETFL, flags & ~O_APPEND);
            if ((flags & O_ACCMODE) == O_WRONLY) lseek(descriptor, 0, SEEK_END);
        }
        const int own = open((descriptor_folder + std::to_string(descriptor)).c_str(), flags & O_ACCMODE);
        if (own < 0) continue;
        lseek(own, lseek(descriptor, 0, SEEK_CUR), SEEK_SET);
        dup2(own, descriptor);
        close(own);
    }
}

}  // namespace studio
