#pragma once

#include <QThreadPool>
#include <QTimer>
#include <memory>
#include <stop_token>

#include "codegen/build/builder.hpp"

namespace studio {

class Document;
struct Change;

// Checks and compiles a document in the background as it changes. Compiling runs a stranger's text through the
// compiler, so a project that was only opened is checked but not compiled until the user edits or builds it.
class LiveBuild : public QObject {
    Q_OBJECT

public:
    enum class State { not_built, building, built, failed };

    explicit LiveBuild(Document& document, QObject* parent = nullptr);
    ~LiveBuild() override;

    // Builds at once and then emits finished(). After a further edit, it is the edited project that gets built.
    void build();
    void cancel();
    void set_sanitize(bool sanitize);

    State state() const { return state_; }
    bool is_requested() const { return requested_; }
    // Errors first.
    const Diagnostics& diagnostics() const { return diagnostics_; }

signals:
    void state_changed();
    void progressed(int done, int total);
    void diagnostics_changed();
    // The plugin is that of the document as it is now, or empty.
    void finished(const studio::Plugin& plugin);

private:
    void follow(const Change& change);
    void start_over();
    void abandon();
    void start_check();
    void start_compile();
    void compiled(const BuildResult& result);
    void publish();
    void set_state(State state);
    std::shared_ptr<const Workspace> snapshot();
    // Runs `work` on this object's thread, unless the token's job has been abandoned by then.
    void post(const std::stop_token& token, std::function<void()> work);

    Document& document_;
    std::shared_ptr<const Workspace> snapshot_;
    std::stop_source stop_;
    QTimer check_timer_;
    QTimer compile_timer_;
    QThreadPool checker_;
    QThreadPool compiler_;
    Diagnostics structural_;
    Diagnostics from_compiler_;
    Diagnostics diagnostics_;
    State state_ = State::not_built;
    bool armed_ = false;
    bool requested_ = false;
    bool sanitize_ = false;
};

}  // namespace studio
