#pragma once

#include <QTableView>
#include <functional>

namespace studio {

// A table whose rows are chosen whole and have one height, so that any number of them is quick.
class RowTable : public QTableView {
    Q_OBJECT

public:
    explicit RowTable(const char* name);

    // Shown while there are no rows.
    void set_placeholder(const QString& text);
    // In widths of a digit. The last column takes the rest.
    void set_widths(const std::vector<int>& digits);
    // Puts that row at the bottom, even if it has only just been added.
    void show_up_to(int row);
    // The chosen rows with tabs between their cells, fit for a spreadsheet. A cell that is shown rounded has
    // its exact text in Qt::EditRole.
    QString selected_text() const;

signals:
    // By a click or by Return.
    void row_chosen(int row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString placeholder_;
};

// A RowTable whose cells come from a function, when they are in sight.
class CellTable : public RowTable {
public:
    using Cell = std::function<QVariant(int row, int column, int role)>;

    CellTable(const char* name, Cell cell);

    // Says that all cells may have changed.
    void show_cells(const QStringList& titles, std::size_t rows);
    const QStringList& titles() const;
    // To their titles and first rows, within limits.
    void fit_columns();

private:
    class Model;
    Model* cells_;
};

}  // namespace studio
