#include "app/worker/debug/director.hpp"

#include <algorithm>
#include <csignal>

#include "app/worker/debug/history.hpp"
#include "app/worker/debug/runner.hpp"

namespace studio {
namespace {

constexpr std::chrono::milliseconds status_interval(35);
constexpr std::chrono::milliseconds rate_interval(500);
// A search of the past gets this long before it yields to a move, and this long before it yields to its successor.
constexpr std::chrono::milliseconds search_before_move(50);
constexpr std::chrono::milliseconds search_before_successor(1000);

// Empty if it throws no Refusal.
std::string refusal_of(devs::Callback<> check) {
    try {
        check();
    } catch (const devs::Refusal& refusal) {
        return refusal.what();
    }
    return {};
}

}  // namespace

LoadRequest load_for_debugging(LoadRequest request) {
    request.settings.until = devs::inf;
    request.settings.observe.clear();
    request.prints_trace = false;
    return request;
}

Director::Director(Channel& channel, Subject& subject, const DebugRequest& request)
    : subject_(subject),
      client_(channel),
      choices_{request.load.settings.until, request.pace},
      timeline_(subject, client_),
      navigator_(timeline_, client_, choices_, [this] { return serve_during_run(); }),
      records_(request.load.records),
      resumption_(request.resumption) {
    // The runners are its children, and nothing needs to wait for their ends.
    std::signal(SIGCHLD, SIG_IGN);
    subject.run.simulation().refuse_if_before_start(choices_.until);
    client_.send(FrameType::built);
    timeline_.on_progress = [this] { report_progress(); };

    for (const std::string& problem : observe(request.load.settings.observe)) {
        if (!problem.empty()) client_.notice(problem);
    }
    set_levels(request.load.levels);
    set_breakpoints(request.breakpoints);
}

void Director::serve() {
    travel(Activity::loading, [this] { return navigator_.begin(resumption_); });
    report_halt();
    for (;;) {
        if (timeline_.rows_lag() && client_.waiting().empty()) {
            timeline_.catch_up_rows();
            if (!timeline_.rows_lag()) last_status_ = {};
            report_progress();
        } else {
            std::visit([this](const auto& command) { handle(command); }, client_.take());
        }
    }
}

// Moves

std::string Director::travel(Activity activity, const std::function<Arrival()>& move) {
    activity_ = activity;
    rate_moment_ = last_status_ = Clock::now();
    rate_transitions_ = timeline_.is_initialised() ? timeline_.shown().transitions.total() : 0;
    rate_ = 0;
    try {
        arrival_ = move();
    } catch (const Failure& failure) {
        timeline_.retreat(failure);
        arrival_ = {.halt = Halt::fault, .failure = failure};
    } catch (const ReplayPaused&) {
        arrival_ = {Halt::request};
    } catch (const devs::Refusal& refusal) {
        return refusal.what();
    } catch (const std::system_error& shortage) {
        return make_room(shortage);
    }
    return {};
}

std::string Director::make_room(const std::system_error& shortage) {
    if (!timeline_.is_initialised() || !timeline_.has_position()) throw shortage;
    timeline_.make_room();
    return shortage.what() + std::string("; some checkpoints were dropped, so try again");
}

void Director::handle(const Move& move) {
    using Kind = Move::Kind;
    if (move.kind != Kind::pause && move.kind != Kind::stop) {
        const bool is_forward = move.kind <= Kind::step_instant;
        const std::string error = travel(is_forward ? Activity::running : Activity::replaying, [&] {
            if (move.kind == Kind::run_to_event) subject_.debuggee.check(devs::Breakpoint{"event: " + move.path});
            return navigator_.make(move);
        });
        if (move.kind == Kind::edit || move.kind == Kind::inject) {
            client_.send(FrameType::answer, encode(EncodedAnswer{move.number, {}, error}));
        } else if (!error.empty()) {
            client_.notice(error);
        }
    }
    last_move_ = move.number;
    report_halt();
}

bool Director::serve_during_run() {
    for (std::size_t count = client_.waiting().size(); count > 0 && !client_.waiting().empty(); --count) {
        if (std::holds_alternative<Move>(client_.waiting().front())) return true;
        std::visit([this](const auto& command) { handle(command); }, client_.take());
    }
    return false;
}

// Questions

void Director::answer(std::uint64_t number, const std::function<std::string()>& work) {
    EncodedAnswer answer{number};
    try {
        answer.value = work();
    } catch (const devs::Refusal& refusal) {
        answer.error = refusal.what();
    } catch (const ReplayPaused&) {
        answer.error = "it was paused before it was done";
    } catch (const Failure& failure) {
        answer.error = devs::fault_text(failure.fault);
        timeline_.restore();
    } catch (const std::system_error& shortage) {
        answer.error = make_room(shortage);
    }
    client_.send(FrameType::answer, encode(answer));
}

void Director::handle(const Question& question) {
    if (question.kind == Question::Kind::children) {
        return answer(question.number, [&] { return inspector_answer(subject_.debuggee.inspector(0), question); });
    }
    answer(question.number, [&] {
        if (question.is_about_past()) return search_past(question);
        EncodedAnswer answer = timeline_.ask(question);
        if (!answer.error.empty()) throw devs::Refusal(answer.error);
        return std::move(answer.value);
    });
}

std::string Director::search_past(const Question& question) {
    if (!timeline_.is_initialised()) throw devs::Refusal("the model failed at its start");
    const Clock::time_point began = Clock::now();
    const auto ends_search = [&](const Command& command) {
        const Question* const later = std::get_if<Question>(&command);
        if (later == nullptr) return Clock::now() - began > search_before_move;
        return later->kind == question.kind && Clock::now() - began > search_before_successor;
    };
    History history(timeline_, [&] {
        // The other views need not wait for a long search.
        while (const std::optional<Question> quick = client_.take_question_about_present()) handle(*quick);
        return std::ranges::none_of(client_.waiting(), ends_search);
    });
    if (question.kind == Question::Kind::observed_table) return encode(history.observed_table(question));
    return encode(history.messages_between(question));
}

// Changes

void Director::handle(const Adjustment& change) {
    answer(change.number, [&] { return apply(change); });
}

std::string Director::apply(const Adjustment& change) {
    switch (change.kind) {
    case Adjustment::Kind::until: set_until(change.value); break;
    case Adjustment::Kind::pace: choices_.pace = change.value; break;
    case Adjustment::Kind::levels: set_levels(change.levels); break;
    case Adjustment::Kind::observe: {
        const std::vector<std::string> problems = observe(change.globs);
        client_.send(FrameType::status, encode(status()));
        return encode(problems);
    }
    case Adjustment::Kind::breakpoints: return encode(set_breakpoints(change.breakpoints));
    }
    return {};
}

void Director::set_levels(const std::vector<devs::LevelRule>& rules) {
    choices_.levels.clear();
    for (const devs::LevelRule& rule : rules) {
        const std::string problem = refusal_of([&] { subject_.debuggee.check(std::vector{rule}); });
        if (problem.empty()) {
            choices_.levels.push_back(rule);
        } else {
            client_.notice(problem);
        }
    }
}

void Director::set_until(double until) {
    subject_.run.simulation().refuse_if_before_start(until);
    if (until == choices_.until) return;
    const devs::Position before = timeline_.position();
    if (timeline_.is_initialised()) timeline_.end_at(until);
    choices_.until = until;
    if (timeline_.position() != before) arrival_ = {};
    if (activity_ == Activity::paused) report_halt();
}

std::vector<std::string> Director::observe(const std::vector<std::string>& globs) {
    const auto problem_in = [this](const std::vector<std::string>& some) {
        return refusal_of([&] { devs::Selection(subject_.run.simulation().model().root(), some); });
    };
    // Each check walks through the model.
    const bool are_all_good = problem_in(globs).empty();
    std::vector<std::string> problems;
    std::vector<std::string> good;
    for (const std::string& glob : globs) {
        problems.push_back(are_all_good ? "" : problem_in({glob}));
        if (problems.back().empty() && records_) good.push_back(glob);
    }
    timeline_.observe(good);
    return problems;
}

std::vector<std::string> Director::set_breakpoints(const std::vector<devs::Breakpoint>& breakpoints) {
    std::vector<std::string> problems;
    choices_.breakpoints = breakpoints;
    for (devs::Breakpoint& breakpoint : choices_.breakpoints) {
        problems.push_back(refusal_of([&] { subject_.debuggee.check(breakpoint); }));
        breakpoint.enabled &= problems.back().empty();
    }
    return problems;
}

// Status

DebugStatus Director::status() {
    const OrderReport& shown = timeline_.shown();
    DebugStatus status{
        .activity = timeline_.rows_lag() && activity_ == Activity::paused ? Activity::replaying : activity_,
        .position = shown.position,
        .time = timeline_.clock(),
        .next_time = shown.next_time,
        .transitions = shown.transitions,
        .transitions_per_second = rate_,
        .furthest_step = timeline_.furthest_step(),
        .furthest_time = timeline_.furthest_time(),
        .rows_time = timeline_.rows_time(),
        .interventions = timeline_.interventions()};
    if (activity_ != Activity::paused) return status;
    status.halt = arrival_.halt;
    status.hits = arrival_.hits;
    status.outcome = shown.outcome;
    if (arrival_.failure) {
        status.fault = arrival_.failure->fault;
        status.crashed = arrival_.failure->kind == Failure::Kind::crashed;
    }
    return status;
}

void Director::report_progress() {
    const Clock::time_point now = Clock::now();
    if (now - last_status_ < status_interval || !timeline_.has_position()) return;
    last_status_ = now;
    const std::uint64_t transitions = timeline_.shown().transitions.total();
    if (activity_ == Activity::running && transitions >= rate_transitions_ &&
        (rate_ == 0 || now - rate_moment_ > rate_interval)) {
        rate_ = static_cast<double>(transitions - rate_transitions_) /
                std::chrono::duration<double>(now - rate_moment_).count();
        rate_moment_ = now;
        rate_transitions_ = transitions;
    }
    client_.send(FrameType::status, encode(status()));
}

void Director::report_halt() {
    activity_ = Activity::paused;
    client_.send(FrameType::halted, encode(Halted{status(), last_move_}));
}

}  // namespace studio
