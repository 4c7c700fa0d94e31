#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "app/protocol/frame.hpp"

namespace studio {

struct Frame {
    FrameType type;
    std::string payload;
};

// One end of a connection between two processes.
class Channel {
public:
    // Moves the pipes away from standard input and output, so that a model's printing goes to standard error and its
    // reading finds nothing.
    static Channel to_client();
    // Two ends of one socket. Throws std::system_error.
    static std::pair<Channel, Channel> pair();

    Channel(Channel&& other) noexcept { *this = std::move(other); }
    Channel& operator=(Channel&& other) noexcept;
    ~Channel();

    // For the side that serves: the process exits when the other is gone. Sending is safe in a signal handler.
    Frame receive() const;
    void send(FrameType type, std::string_view payload = {}) const;
    // For the side that outlives the other.
    std::optional<Frame> try_receive() const;
    bool try_send(FrameType type, std::string_view payload = {}) const;

    // These are true too when the other side is gone.
    bool has_frame() const;
    // Waits until this or the other channel has a frame, and returns whether this has. A negative time is for ever.
    bool wait(std::chrono::milliseconds at_most, const Channel* other = nullptr) const;

    // Passes an end of a pair through a pair.
    void send_channel(const Channel& channel) const;
    Channel receive_channel() const;

private:
    Channel(int in, int out) : in_(in), out_(out) {}

    bool read_exactly(void* buffer, std::size_t size) const;
    bool write_all(std::string_view bytes) const;

    int in_ = -1;
    int out_ = -1;
};

}  // namespace studio
