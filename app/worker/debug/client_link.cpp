#include "app/worker/debug/client_link.hpp"

namespace studio {
namespace {

using namespace std::chrono_literals;

constexpr auto patience_after_stop = 400ms;
constexpr auto for_ever = -1ms;

bool is_pause(const Move& move) { return move.kind == Move::Kind::pause || move.kind == Move::Kind::stop; }

bool is_jump(const Move& move) { return move.kind == Move::Kind::go_to || move.kind == Move::Kind::go_to_time; }

}  // namespace

void ClientLink::add(Move move) {
    if (is_pause(move)) {
        std::erase_if(commands_, [](const Command& command) {
            const Move* const earlier = std::get_if<Move>(&command);
            return earlier != nullptr && earlier->kind <= Move::Kind::stop;
        });
        wants_pause_ = true;
        if (move.kind == Move::Kind::stop && !stop_time_) stop_time_ = Clock::now();
    }
    // Dragging the timeline asks for more places than anybody needs to see.
    const Move* const last = commands_.empty() ? nullptr : std::get_if<Move>(&commands_.back());
    if (last != nullptr && is_jump(*last) && is_jump(move)) commands_.pop_back();
    commands_.emplace_back(std::move(move));
}

void ClientLink::read() {
    while (channel_.has_frame()) {
        const Frame frame = channel_.receive();
        if (frame.type == FrameType::move) add(decode<Move>(frame.payload));
        if (frame.type == FrameType::question) commands_.emplace_back(decode<Question>(frame.payload));
        if (frame.type == FrameType::change) commands_.emplace_back(decode<Adjustment>(frame.payload));
    }
}

const std::deque<Command>& ClientLink::waiting() {
    read();
    return commands_;
}

Command ClientLink::take() {
    while (commands_.empty()) sleep(for_ever);
    Command command = std::move(commands_.front());
    commands_.pop_front();
    if (const Move* const move = std::get_if<Move>(&command); move != nullptr && is_pause(*move)) take_pause();
    return command;
}

std::optional<Question> ClientLink::take_question_about_present() {
    for (auto command = commands_.begin(); command != commands_.end(); ++command) {
        const Question* const question = std::get_if<Question>(&*command);
        if (question == nullptr) break;
        if (question->is_about_past()) continue;
        Question taken = *question;
        commands_.erase(command);
        return taken;
    }
    return std::nullopt;
}

void ClientLink::sleep(std::chrono::milliseconds time) {
    if (channel_.wait(time)) read();
}

bool ClientLink::take_pause() {
    stop_time_.reset();
    return std::exchange(wants_pause_, false);
}

bool ClientLink::wait_for(const Channel& runner) {
    for (;;) {
        const bool has_frame = runner.wait(stop_time_ ? 20ms : for_ever, &channel_);
        read();
        if (stop_delay() > patience_after_stop) return false;
        if (has_frame) return true;
    }
}

}  // namespace studio
