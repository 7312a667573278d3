require 'spec_helper'

RSpec.describe '#update_board' do
  it 'marks a clicked mine' do
    expect(update_board([['M']], [0, 0])).to eq([['X']])
  end
end
