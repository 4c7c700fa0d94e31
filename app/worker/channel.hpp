#pragma once

#include <string>
#include <string_view>

#include "app/protocol/frame.hpp"

namespace studio {

struct Frame {
    FrameType type;
    std::string payload;
};

// The worker's end of the pipes to its client. The worker exits when the client is gone.
class Channel {
public:
    // Moves the pipes away from standard input and output, so that a model's printing goes to standard error and its
    // reading finds nothing.
    Channel();

    Frame receive() const;
    bool has_frame() const;
    // Safe in a signal handler.
    void send(FrameType type, std::string_view payload = {}) const;

private:
    void read_exactly(void* buffer, std::size_t size) const;
    void write_all(std::string_view bytes) const;

    int in_;
    int out_;
};

}  // namespace studio
