#include "app/worker/channel.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include "app/worker/linux.hpp"

namespace studio {

Channel::Channel() : in_(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 100)), out_(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 100)) {
    dup2(STDERR_FILENO, STDOUT_FILENO);
    const int nothing = open("/dev/null", O_RDONLY);
    dup2(nothing, STDIN_FILENO);
    close(nothing);
    // By lines, so that what a model printed just before it crashed is not lost.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    enlarge_pipe(out_);
}

void Channel::read_exactly(void* buffer, std::size_t size) const {
    for (auto* next = static_cast<char*>(buffer); size > 0;) {
        const ssize_t count = read(in_, next, size);
        if (count < 0 && errno == EINTR) continue;
        if (count <= 0) _exit(EXIT_SUCCESS);
        next += count;
        size -= static_cast<std::size_t>(count);
    }
}

void Channel::write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = write(out_, bytes.data(), bytes.size());
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) _exit(EXIT_FAILURE);
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
}

Frame Channel::receive() const {
    FrameHeader header{};
    read_exactly(&header, sizeof header);
    Frame frame{header.type, std::string(header.size, '\0')};
    read_exactly(frame.payload.data(), header.size);
    return frame;
}

bool Channel::has_frame() const {
    pollfd input{in_, POLLIN, 0};
    return poll(&input, 1, 0) > 0;
}

void Channel::send(FrameType type, std::string_view payload) const {
    const FrameHeader header{type, static_cast<std::uint32_t>(payload.size())};
    write_all({reinterpret_cast<const char*>(&header), sizeof header});
    write_all(payload);
}

}  // namespace studio
