#pragma once

#include <QWidget>
#include <functional>
#include <string>
#include <vector>

#include "codegen/project/diagnostic.hpp"

class QLabel;
class QTableWidget;
class QToolButton;

namespace studio {

// A titled table of one of a project's lists, as tall as its rows, with buttons to add, remove and reorder.
class ListTable : public QWidget {
    Q_OBJECT

public:
    struct Column {
        QString title;
        std::string field;  // as in Place::field
        int share = 1;      // of the table's width
        QString tooltip;
        bool is_code = true;
    };

    // `entry` names one row, as in "input port".
    ListTable(const QString& title, const QString& entry, const QString& hint, std::vector<Column> columns,
              QWidget* parent = nullptr);

    QTableWidget& view() const { return *view_; }
    // Selects the place's item and field.
    void reveal(const Place& place);

protected:
    virtual std::vector<QStringList> rows() const = 0;
    virtual bool is_editable() const = 0;
    virtual bool is_about(const Place& place) const = 0;
    virtual QStringList choices(int /*row*/, int /*column*/) const { return {}; }
    virtual bool shows_column(int /*column*/) const { return true; }
    // Returns why the text was refused, or nothing.
    virtual QString set_cell(int row, int column, const std::string& text) = 0;
    virtual void add_row() = 0;
    virtual void remove_row(int row) = 0;
    virtual void swap_rows(int upper) = 0;

    // A new row's first cell normally opens for typing.
    void keep_new_rows_closed() { opens_new_rows_ = false; }
    // Shows what rows() now gives.
    void refresh();
    // Commits an open cell and forgets the selection, before another list is shown.
    void leave();
    void mark(const Diagnostics& diagnostics);
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Delegate;

    void add();
    void remove();
    void move(int by);
    void commit(int row, int column, const QString& text);
    void update_buttons();
    void fit_columns();
    int selected_row() const;
    int column_of(const std::string& field) const;

    std::vector<Column> columns_;
    QTableWidget* view_;
    QLabel* hint_;
    QLabel* refusal_;
    QToolButton* add_;
    QToolButton* remove_;
    QToolButton* up_;
    QToolButton* down_;
    Diagnostics diagnostics_;
    bool opens_new_rows_ = true;
};

}  // namespace studio
