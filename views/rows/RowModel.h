#pragma once

#include "views/rows/Row.h"

#include <QAbstractItemModel>

namespace ontoscope::views {

/// A tree of rows that asks for a row's children when it is first opened.
class RowModel : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    void setRows(Rows rows);
    /// An invalid index gives an empty row.
    const Row& row(const QModelIndex& index) const { return nodeOf(index).row; }
    /// Follows keys down from the top, fetching on the way, as far as they lead. Keys that are not found are skipped.
    QModelIndex find(const QStringList& keys);

    /// For each step down to a row, its key or else its text, and its number.
    using Way = std::vector<std::pair<QString, int>>;
    Way wayTo(const QModelIndex& index) const;
    /// The same row among new ones that have been fetched, or the one in its place.
    QModelIndex follow(const Way& way) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return 1; }
    bool hasChildren(const QModelIndex& parent = {}) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Item {
        Row row;
        Item* parent = nullptr;
        std::vector<Item> children; ///< Filled once, so that pointers into it last.
    };

    Item& nodeOf(const QModelIndex& index) const;
    static void adopt(Item& parent, Rows rows);

    mutable Item m_root;
};

} // namespace ontoscope::views
