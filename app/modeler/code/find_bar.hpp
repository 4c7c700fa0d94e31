#pragma once

#include <QPointer>
#include <QWidget>
#include <vector>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace studio {

class CodeEditor;
class Document;
struct TextRange;

// Finds and replaces in all the code editors that a widget shows, as if they were one text.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar(Document& document, QWidget& searched, QWidget* parent = nullptr);

    void open();
    void dismiss();
    void find_next() { step(Step::forward); }
    void find_previous() { step(Step::backward); }
    // Counts and marks the matches again.
    void refresh();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Step { stay, forward, backward };

    std::vector<CodeEditor*> editors() const;
    std::vector<TextRange> matches_in(const CodeEditor& editor) const;
    void step(Step step);
    void replace();
    void replace_all();

    Document& document_;
    QWidget& searched_;
    QPointer<CodeEditor> current_;
    QLineEdit* pattern_;
    QLineEdit* replacement_;
    QCheckBox* match_case_;
    QCheckBox* whole_words_;
    QLabel* count_;
};

}  // namespace studio
