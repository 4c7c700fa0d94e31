#pragma once

#include <QWidget>
#include <functional>
#include <vector>

class QHBoxLayout;
class QLabel;

namespace studio {

// A message across the top of the window, with answers that can wait.
class Banner : public QWidget {
    Q_OBJECT

public:
    struct Answer {
        QString text;
        std::function<void()> act;
    };

    enum class Tone { notice, error };

    explicit Banner(QWidget* parent = nullptr);

    // Replaces the message before it. Any answer closes the banner.
    void tell(const QString& text, const std::vector<Answer>& answers = {}, Tone tone = Tone::notice);
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* text_;
    QHBoxLayout* answers_;
    Tone tone_ = Tone::notice;
};

}  // namespace studio
