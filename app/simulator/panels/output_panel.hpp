#pragma once

#include <QPlainTextEdit>
#include <QStringDecoder>
#include <QTimer>

namespace studio {

class Workbench;

// The end of what the model has printed. A flood of it costs no more than a trickle.
class OutputPanel : public QPlainTextEdit {
public:
    explicit OutputPanel(Workbench& bench);

private:
    void flush();

    QByteArray pending_;
    bool has_skipped_ = false;
    QStringDecoder decoder_{QStringDecoder::Utf8};
    QTimer timer_;
};

}  // namespace studio
