#include "app/worker/channel.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <system_error>

#include "app/worker/linux.hpp"

namespace studio {
namespace {

// One byte that carries a descriptor.
struct Parcel {
    char byte = 0;
    iovec data{&byte, 1};
    alignas(cmsghdr) char control[CMSG_SPACE(sizeof(int))]{};
    msghdr message{.msg_iov = &data, .msg_iovlen = 1, .msg_control = control, .msg_controllen = sizeof control};
};

}  // namespace

Channel Channel::to_client() {
    Channel channel(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 100), fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 100));
    dup2(STDERR_FILENO, STDOUT_FILENO);
    const int nothing = open("/dev/null", O_RDONLY);
    dup2(nothing, STDIN_FILENO);
    close(nothing);
    // By lines, so that what a model printed just before it crashed is not lost.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    enlarge_pipe(channel.out_);
    return channel;
}

std::pair<Channel, Channel> Channel::pair() {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        throw std::system_error(errno, std::generic_category(), "the debugger cannot open a socket");
    }
    // Lets a runner go on while its rows are passed on.
    const int bytes = 1 << 20;
    setsockopt(ends[1], SOL_SOCKET, SO_SNDBUF, &bytes, sizeof bytes);
    return {Channel(ends[0], ends[0]), Channel(ends[1], ends[1])};
}

Channel& Channel::operator=(Channel&& other) noexcept {
    Channel old(in_, out_);
    in_ = std::exchange(other.in_, -1);
    out_ = std::exchange(other.out_, -1);
    return *this;
}

Channel::~Channel() {
    if (in_ >= 0) close(in_);
    if (out_ != in_) close(out_);
}

bool Channel::read_exactly(void* buffer, std::size_t size) const {
    for (auto* next = static_cast<char*>(buffer); size > 0;) {
        const ssize_t count = read(in_, next, size);
        if (count < 0 && errno == EINTR) continue;
        if (count <= 0) return false;
        next += count;
        size -= static_cast<std::size_t>(count);
    }
    return true;
}

bool Channel::write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = in_ == out_ ? ::send(out_, bytes.data(), bytes.size(), MSG_NOSIGNAL)
                                          : write(out_, bytes.data(), bytes.size());
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) return false;
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return true;
}

std::optional<Frame> Channel::try_receive() const {
    FrameHeader header{};
    if (!read_exactly(&header, sizeof header)) return std::nullopt;
    Frame frame{header.type, std::string(header.size, '\0')};
    if (!read_exactly(frame.payload.data(), header.size)) return std::nullopt;
    return frame;
}

Frame Channel::receive() const {
    std::optional<Frame> frame = try_receive();
    if (!frame) _exit(EXIT_SUCCESS);
    return std::move(*frame);
}

bool Channel::try_send(FrameType type, std::string_view payload) const {
    const FrameHeader header{type, static_cast<std::uint32_t>(payload.size())};
    // A small frame goes in one piece, so that the other side wakes once.
    char start[1024];
    std::memcpy(start, &header, sizeof header);
    const std::size_t size = payload.copy(start + sizeof header, sizeof start - sizeof header);
    return write_all({start, sizeof header + size}) && write_all(payload.substr(size));
}

void Channel::send(FrameType type, std::string_view payload) const {
    if (!try_send(type, payload)) _exit(EXIT_FAILURE);
}

bool Channel::has_frame() const { return wait({}); }

bool Channel::wait(std::chrono::milliseconds at_most, const Channel* other) const {
    pollfd inputs[] = {{in_, POLLIN, 0}, {other != nullptr ? other->in_ : -1, POLLIN, 0}};
    return poll(inputs, 2, static_cast<int>(at_most.count())) > 0 && inputs[0].revents != 0;
}

void Channel::send_channel(const Channel& channel) const {
    Parcel parcel;
    cmsghdr* const header = CMSG_FIRSTHDR(&parcel.message);
    header->cmsg_len = CMSG_LEN(sizeof(int));
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    std::memcpy(CMSG_DATA(header), &channel.in_, sizeof(int));
    sendmsg(out_, &parcel.message, MSG_NOSIGNAL);
}

Channel Channel::receive_channel() const {
    Parcel parcel;
    if (recvmsg(in_, &parcel.message, MSG_CMSG_CLOEXEC) != 1 || CMSG_FIRSTHDR(&parcel.message) == nullptr) {
        _exit(EXIT_FAILURE);
    }
    int descriptor = -1;
    std::memcpy(&descriptor, CMSG_DATA(CMSG_FIRSTHDR(&parcel.message)), sizeof descriptor);
    return {descriptor, descriptor};
}

}  // namespace studio
