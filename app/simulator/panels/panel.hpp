#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include "app/simulator/session/workbench.hpp"

class QHBoxLayout;
class QMenu;
class QVBoxLayout;

namespace studio {

// A view of the run. It asks only while it can be seen, one round at a time, and during a run so seldom that the
// answers take little of the worker's time.
class Panel : public QWidget {
    Q_OBJECT

public:
    // It shows the present position.
    bool is_current() const { return !stale_ && waiting_ == 0; }

protected:
    enum class Updates { live, when_halted };

    Panel(Workbench& bench, const char* name, Updates updates = Updates::live);

    virtual void refresh() = 0;
    void invalidate();
    // For what may come many times in a row.
    void invalidate_soon();
    // For a panel that asks nothing, but takes long to draw.
    void rest_long(bool is_long);
    // For the questions that `refresh` asks.
    template <class T>
    Reply<T> reply(std::function<void(const Answer<T>&)> handle) {
        ++waiting_;
        return {this, [this, model = model_, handle = std::move(handle)](const Answer<T>& answer) {
                    if (model != model_) return;
                    handle(answer);
                    answered();
                }};
    }

    // A row for a title and small tools, at the end of the column so far.
    QHBoxLayout& add_row();
    void showEvent(QShowEvent* event) override;

    Workbench& bench_;
    QVBoxLayout* column_;

private:
    void catch_up();
    void answered();

    bool stale_ = true;
    int waiting_ = 0;
    int model_ = 0;
    QTimer rest_;
    QElapsedTimer since_asked_;
};

}  // namespace studio
