#pragma once

#include <deque>
#include <variant>

#include "app/protocol/debug_messages.hpp"
#include "app/worker/channel.hpp"

namespace studio {

using Command = std::variant<Move, Question, Adjustment>;

// Thrown out of a replay that the user has paused.
struct ReplayPaused {};

// The director's side of the connection to the client. It reads on whenever the director waits, so that a pause or a
// stop is noticed behind other commands.
class ClientLink {
public:
    using Clock = std::chrono::steady_clock;

    explicit ClientLink(Channel& channel) : channel_(channel) {}

    Channel& channel() { return channel_; }
    void send(FrameType type, std::string_view payload = {}) const { channel_.send(type, payload); }
    void notice(std::string_view text) const { send(FrameType::notice, text); }

    // The commands that wait, oldest first.
    const std::deque<Command>& waiting();
    // Waits for one if need be.
    Command take();
    // The first that waits, unless a move or a change comes before it.
    std::optional<Question> take_question_about_present();
    // Returns early when a command comes.
    void sleep(std::chrono::milliseconds time);

    // Whether a pause or a stop has come since the last call that said so.
    bool take_pause();
    // Waits until a runner has a frame. Returns false now and then instead, once a stop has waited too long.
    bool wait_for(const Channel& runner);
    // A runner that is handing over rows is not stuck, however long the client takes to read them.
    void renew_patience() {
        if (stop_time_) stop_time_ = Clock::now();
    }
    // For how long a stop has been ignored.
    Clock::duration stop_delay() const { return stop_time_ ? Clock::now() - *stop_time_ : Clock::duration(); }

private:
    void read();
    void add(Move move);

    Channel& channel_;
    std::deque<Command> commands_;
    bool wants_pause_ = false;
    std::optional<Clock::time_point> stop_time_;
};

}  // namespace studio
