#pragma once

#include <gmock/gmock.h>

#include <QTemporaryDir>
#include <memory>

#include "app/modeler/code/code_field.hpp"
#include "app/modeler/window/modeler_window.hpp"
#include "tests/gui_support/input.hpp"

class QTableWidget;

namespace studio::test {

// A small project with one of everything.
extern const char* const shop_text;

// A Modeler window on a 1366 x 768 screen, and a folder for its files.
class Modeler : public testing::Test {
protected:
    void SetUp() override { start(); }

    void start();
    QString path(const QString& name) const { return folder_.filePath(name); }
    QString write(const QString& name, const QByteArray& text) const;
    QByteArray read(const QString& name) const;
    // Opens shop.devs at a class, type or experiment.
    void open_shop(const QString& owner = "Server");

    const Project& project() const { return window->document().project(); }
    const AtomicClass& atomic(const std::string& name) const;
    QString shown() const;
    QString banner() const;
    // "where: what" for each line of the Problems list.
    QStringList problems() const;
    void wait_for_build() const;

    void go_to(const QString& owner) const;
    void menu(const QStringList& entries) const { choose_menu(*window, entries); }
    // Chooses a menu entry that asks for a name, and types it.
    void menu_with_name(const QStringList& entries, const QString& name) const;
    // Answers the file dialog that `open` shows.
    void choose_file(const std::function<void()>& open, const QString& name) const;
    // Clicks a button of the message that `open` shows, and returns the message.
    static QString answer(const std::function<void()>& open, const QString& button);

    CodeField& code(const QString& key) const { return child<CodeField>(*window, key); }
    // Clicks into the code and goes to its end.
    CodeField& edit_code(const QString& key) const;
    QTableWidget& table(const QString& key) const;
    void set_cell(const QString& key, int row, int column, const QString& text) const;
    // Clicks the table's + and types into the new row; '\t' goes to the next cell.
    void add_row(const QString& key, const QString& keys) const;
    void click_in_table(const QString& key, const QString& button) const;
    QString refusal() const;

    std::unique_ptr<ModelerWindow> window;

private:
    QTemporaryDir folder_;
};

}  // namespace studio::test
